// The calls of Linux that the native modules make and emscripten lacks, as they hold for a Worker: it is one thread,
// and is linked to nothing.

/* global mergeInto, LibraryManager */
mergeInto(LibraryManager.library, {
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
