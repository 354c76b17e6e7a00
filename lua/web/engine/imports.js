// The functions that the engine's C calls and emscripten lacks.

/* global mergeInto, LibraryManager, Module, HEAPU8 */
mergeInto(LibraryManager.library, {
  // For browser.c.
  browser_give: function (bytes, size) {
    Module.given.push(HEAPU8.slice(bytes, bytes + size));
  },
  browser_serve: function () {
    Module.reply = Module.serve(Module.given.splice(0));
    return Module.reply.result.length;
  },
  browser_take: function (bytes) {
    HEAPU8.set(Module.reply.result, bytes);
    return !Module.reply.failed;
  },

  // Calls of Linux, as they hold for a Worker: it is one thread, and is linked to nothing.
  sched_getaffinity: function () {
    return 0;
  },
  __sched_cpucount: function () {
    return 1;
  },
  dl_iterate_phdr: function () {
    return 0;
  },
});
