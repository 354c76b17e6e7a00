// The module `tyche.native.zip`: libzip, for the host. It is a library of its own, so that only
// the commands that meet a zip load libzip. The web page has this same code, over the same library.
// A failure returns nil and a reason.

#include <stdbool.h>
#include <stdio.h>

#include <lauxlib.h>
#include <lua.h>
#include <zip.h>

#define ARCHIVE "tyche.native.Zip"

enum { FIRST_OF_JANUARY_1980 = 0x21, MODE_SHIFT = 16, REASON_SIZE = 200 };

// The type of a file, as a zip that was made on Unix gives it.
enum { TYPE_BITS = 0170000, TYPE_LINK = 0120000, TYPE_FOLDER = 0040000, TYPE_FILE = 0100000 };

// Holds whatever is open, so that a Lua error leaks nothing.
typedef struct {
  zip_t *zip;
  zip_source_t *buffer;
} Archive;

static int archive_close(lua_State *L) {
  Archive *archive = luaL_checkudata(L, 1, ARCHIVE);
  if (archive->zip) zip_discard(archive->zip);
  if (archive->buffer) zip_source_free(archive->buffer);
  *archive = (Archive){0};
  return 0;
}

static Archive *push_archive(lua_State *L) {
  Archive *archive = lua_newuserdatauv(L, sizeof *archive, 1);
  *archive = (Archive){0};
  luaL_setmetatable(L, ARCHIVE);
  return archive;
}

static zip_t *check_zip(lua_State *L) {
  const Archive *archive = luaL_checkudata(L, 1, ARCHIVE);
  luaL_argcheck(L, archive->zip, 1, "the archive is closed");
  return archive->zip;
}

static int fail(lua_State *L, const char *reason) {
  lua_pushnil(L);
  lua_pushstring(L, reason);
  return 2;
}

static int opened(lua_State *L, const Archive *archive, zip_error_t *error) {
  char reason[REASON_SIZE];
  snprintf(reason, sizeof reason, "%s", zip_error_strerror(error));
  zip_error_fini(error);
  return archive->zip ? 1 : fail(L, reason);
}

static int open_archive(lua_State *L) {
  const char *path = luaL_checkstring(L, 1);
  Archive *archive = push_archive(L);
  int code = 0;
  archive->zip = zip_open(path, ZIP_RDONLY, &code);
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  return opened(L, archive, &error);
}

// The archive keeps the string alive.
static int decode(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 1, &size);
  Archive *archive = push_archive(L);
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, 1);
  zip_error_t error;
  zip_error_init(&error);
  archive->buffer = zip_source_buffer_create(bytes, size, 0, &error);
  if (archive->buffer) archive->zip = zip_open_from_source(archive->buffer, ZIP_RDONLY, &error);
  if (archive->zip) zip_source_keep(archive->buffer);
  return opened(L, archive, &error);
}

static int archive_count(lua_State *L) {
  lua_pushinteger(L, zip_get_num_entries(check_zip(L), 0));
  return 1;
}

static const char *kind_of(zip_t *zip, zip_uint64_t index) {
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
  bool has_mode = system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X;
  zip_uint32_t type = has_mode ? (attributes >> MODE_SHIFT) & TYPE_BITS : 0;
  if (type == TYPE_LINK) return "link";
  if (type == TYPE_FOLDER) return "folder";
  return !type || type == TYPE_FILE ? "file" : "special";
}

static int archive_entry(lua_State *L) {
  zip_t *zip = check_zip(L);
  zip_uint64_t index = (zip_uint64_t)luaL_checkinteger(L, 2) - 1;
  zip_stat_t info;
  if (zip_stat_index(zip, index, 0, &info) != 0) return fail(L, zip_strerror(zip));
  lua_pushstring(L, info.name);
  lua_pushstring(L, kind_of(zip, index));
  lua_pushinteger(L, info.size > LUA_MAXINTEGER ? LUA_MAXINTEGER : (lua_Integer)info.size);
  return 3;
}

// What else libzip can unpack depends on how it was built, and a zip must open everywhere or
// nowhere.
static const char *obstacle_of(zip_t *zip, zip_uint64_t index) {
  zip_stat_t info;
  if (zip_stat_index(zip, index, 0, &info) != 0) return zip_strerror(zip);
  if (info.encryption_method != ZIP_EM_NONE) return "it has a password";
  bool is_common = info.comp_method == ZIP_CM_STORE || info.comp_method == ZIP_CM_DEFLATE;
  return is_common ? NULL : "it is compressed by another method than deflate";
}

// Asking for one byte more finds an entry that understates its size, and has the checksum tested.
static int archive_read(lua_State *L) {
  zip_t *zip = check_zip(L);
  zip_uint64_t index = (zip_uint64_t)luaL_checkinteger(L, 2) - 1;
  size_t size = (size_t)luaL_checkinteger(L, 3), length = 0;
  const char *obstacle = obstacle_of(zip, index);
  if (obstacle) return fail(L, obstacle);
  luaL_Buffer buffer;
  char *bytes = luaL_buffinitsize(L, &buffer, size + 1);
  zip_file_t *file = zip_fopen_index(zip, index, 0);
  if (!file) return fail(L, zip_strerror(zip));
  zip_int64_t got = 0;
  while (length <= size && (got = zip_fread(file, bytes + length, size + 1 - length)) > 0) {
    length += (size_t)got;
  }
  char reason[REASON_SIZE];
  snprintf(reason, sizeof reason, "%s",
           got < 0 ? zip_file_strerror(file) : "its size is not the one that the zip states");
  zip_fclose(file);
  if (got < 0 || length != size) return fail(L, reason);
  luaL_pushresultsize(&buffer, length);
  return 1;
}

// Nothing is compressed, because the result would depend on the machine's zlib.
static bool add_file(zip_t *zip, const char *name, const char *content, size_t size) {
  zip_source_t *source = zip_source_buffer(zip, content, size, 0);
  zip_int64_t added = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
  if (added < 0) {
    zip_source_free(source);
    return false;
  }
  zip_uint64_t index = (zip_uint64_t)added;
  zip_uint32_t mode = (zip_uint32_t)(TYPE_FILE | 0644) << MODE_SHIFT;
  return zip_set_file_compression(zip, index, ZIP_CM_STORE, 0) == 0 &&
         zip_file_set_dostime(zip, index, 0, FIRST_OF_JANUARY_1980, 0) == 0 &&
         zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode) == 0;
}

static int push_bytes(lua_State *L, zip_source_t *source) {
  zip_stat_t info;
  if (zip_source_stat(source, &info) == 0 && zip_source_open(source) == 0) {
    luaL_Buffer buffer;
    char *bytes = luaL_buffinitsize(L, &buffer, info.size);
    if (zip_source_read(source, bytes, info.size) == (zip_int64_t)info.size) {
      luaL_pushresultsize(&buffer, info.size);
      return 1;
    }
  }
  return fail(L, zip_error_strerror(zip_source_error(source)));
}

// The strings stay in their tables, and so alive, until the archive is closed.
static int encode(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_checktype(L, 2, LUA_TTABLE);
  Archive *archive = push_archive(L);
  lua_toclose(L, -1);
  archive->buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
  if (archive->buffer) archive->zip = zip_open_from_source(archive->buffer, ZIP_TRUNCATE, NULL);
  if (!archive->zip) return fail(L, "not enough memory");
  zip_source_keep(archive->buffer);
  for (lua_Integer i = 1; lua_rawgeti(L, 1, i) == LUA_TSTRING; i++) {
    const char *name = lua_tostring(L, -1);
    luaL_argcheck(L, lua_rawget(L, 2) == LUA_TSTRING, 2, "a file has no content");
    if (!add_file(archive->zip, name, lua_tostring(L, -1), lua_rawlen(L, -1))) {
      return fail(L, zip_strerror(archive->zip));
    }
    lua_pop(L, 1);
  }
  if (zip_close(archive->zip) != 0) return fail(L, zip_strerror(archive->zip));
  archive->zip = NULL;
  return push_bytes(L, archive->buffer);
}

__attribute__((visibility("default"))) int luaopen_tyche_native_zip(lua_State *L);

int luaopen_tyche_native_zip(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"count", archive_count}, {"entry", archive_entry},   {"read", archive_read},
      {"__gc", archive_close},  {"__close", archive_close}, {NULL, NULL},
  };
  static const luaL_Reg functions[] = {
      {"open", open_archive}, {"decode", decode}, {"encode", encode}, {NULL, NULL}};
  luaL_newmetatable(L, ARCHIVE);
  luaL_setfuncs(L, methods, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
  luaL_newlib(L, functions);
  return 1;
}
