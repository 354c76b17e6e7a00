// How a definition looks and sounds: its icon, color, image, sound and music. A page uses these, so
// each is held to a form that can mean nothing else there.

#include <string.h>
#include <strings.h>

#include "compiler/schema.h"
#include "os/os.h"

// clang-format off
static const char *const color_names[] = {
  "aliceblue", "antiquewhite", "aqua", "aquamarine", "azure", "beige", "bisque", "black",
  "blanchedalmond", "blue", "blueviolet", "brown", "burlywood", "cadetblue", "chartreuse",
  "chocolate", "coral", "cornflowerblue", "cornsilk", "crimson", "cyan", "darkblue", "darkcyan",
  "darkgoldenrod", "darkgray", "darkgreen", "darkgrey", "darkkhaki", "darkmagenta",
  "darkolivegreen", "darkorange", "darkorchid", "darkred", "darksalmon", "darkseagreen",
  "darkslateblue", "darkslategray", "darkslategrey", "darkturquoise", "darkviolet", "deeppink",
  "deepskyblue", "dimgray", "dimgrey", "dodgerblue", "firebrick", "floralwhite", "forestgreen",
  "fuchsia", "gainsboro", "ghostwhite", "gold", "goldenrod", "gray", "green", "greenyellow", "grey",
  "honeydew", "hotpink", "indianred", "indigo", "ivory", "khaki", "lavender", "lavenderblush",
  "lawngreen", "lemonchiffon", "lightblue", "lightcoral", "lightcyan", "lightgoldenrodyellow",
  "lightgray", "lightgreen", "lightgrey", "lightpink", "lightsalmon", "lightseagreen",
  "lightskyblue", "lightslategray", "lightslategrey", "lightsteelblue", "lightyellow", "lime",
  "limegreen", "linen", "magenta", "maroon", "mediumaquamarine", "mediumblue", "mediumorchid",
  "mediumpurple", "mediumseagreen", "mediumslateblue", "mediumspringgreen", "mediumturquoise",
  "mediumvioletred", "midnightblue", "mintcream", "mistyrose", "moccasin", "navajowhite", "navy",
  "oldlace", "olive", "olivedrab", "orange", "orangered", "orchid", "palegoldenrod", "palegreen",
  "paleturquoise", "palevioletred", "papayawhip", "peachpuff", "peru", "pink", "plum", "powderblue",
  "purple", "rebeccapurple", "red", "rosybrown", "royalblue", "saddlebrown", "salmon", "sandybrown",
  "seagreen", "seashell", "sienna", "silver", "skyblue", "slateblue", "slategray", "slategrey",
  "snow", "springgreen", "steelblue", "tan", "teal", "thistle", "tomato", "turquoise", "violet",
  "wheat", "white", "whitesmoke", "yellow", "yellowgreen", NULL,
};
// clang-format on

typedef struct FileKind {
  const char *example, *formats;
  const char *endings[7];
} FileKind;

static const FileKind image_files = {"art/wolf.png",
                                     ".png, .jpg, .gif, .webp or .svg",
                                     {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}};
static const FileKind audio_files = {
    "sounds/howl.ogg", ".mp3, .ogg, .wav or .m4a", {".mp3", ".ogg", ".wav", ".m4a"}};

static bool is_made_of(const char *text, const char *letters) {
  return *text && !text[strspn(text, letters)];
}

static bool is_among(const char *word, const char *const *names) {
  while (*names && strcasecmp(*names, word) != 0) names++;
  return *names != NULL;
}

static void keep(Reader *reader, const char *text, void *slot) {
  *(const char **)slot = arena_copy(reader->L, reader->arena, text);
}

static void read_icon(Reader *reader, const Type *type, void *slot) {
  (void)type;
  const char *name = reader_string(reader, "an icon's name in quotes, such as \"wolf-head\"");
  if (!name) return;
  if (is_made_of(name, "abcdefghijklmnopqrstuvwxyz0123456789-")) {
    keep(reader, name, slot);
  } else {
    reader_fault(reader, "cannot be %s; %s", words_quoted(name).text,
                 strchr(name, '.') ? "for a file of the mod, use image"
                                   : "name an icon of game-icons.net in lower case with hyphens, "
                                     "such as \"wolf-head\"");
  }
}

static bool is_hex_color(const char *digits) {
  size_t length = strlen(digits);
  return (length == 3 || length == 6) && is_made_of(digits, "0123456789abcdefABCDEF");
}

static void read_color(Reader *reader, const Type *type, void *slot) {
  (void)type;
  const char *color = reader_string(reader, "a color in quotes, such as \"#c0392b\" or \"teal\"");
  if (!color) return;
  if (*color == '#' ? is_hex_color(color + 1) : is_among(color, color_names)) {
    keep(reader, color, slot);
    return;
  }
  Words advice = {""};
  const char *closest = *color && *color != '#' ? words_closest(color, color_names) : NULL;
  if (is_hex_color(color)) {
    words_add(&advice, "did you mean \"#%s\"?", color);
  } else if (closest) {
    words_add(&advice, "did you mean \"%s\"?", closest);
  } else {
    words_add(&advice, "write six hex digits, as in \"#c0392b\", or a CSS name such as \"teal\"");
  }
  reader_fault(reader, "cannot be %s; %s", words_quoted(color).text, advice.text);
}

static bool stays_within(const char *path) {
  return *path != '/' && !strpbrk(path, ":\\") && strncmp(path, "../", 3) != 0 &&
         !strstr(path, "/../");
}

// Only the browser uses the file, so the game loads without it.
static void look_for_file(Reader *reader, const Mod *mod, const char *path) {
  OsFile file;
  if (!mod->folder) {
    reader_warn(reader, "needs a mod that is a folder; make one with tyche new, and put %s in it",
                words_quoted(path).text);
    return;
  }
  if (!os_inspect(lua_pushfstring(reader->L, "%s/%s", mod->folder, path), true, &file) ||
      file.kind != OS_FILE || !os_is_spelled(mod->folder, path)) {
    reader_warn(reader, "names %s, which is not in the mod's folder; add it, or correct the path",
                words_quoted(path).text);
  }
  lua_pop(reader->L, 1);
}

static bool names_file(const Version *version, const char *path) {
  const char *const named[] = {version->image, version->sound, version->music};
  for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
    if (named[i] && strcmp(named[i], path) == 0) return true;
  }
  return false;
}

// Its canonical form is "mod:path", so that it stays its author's file when another mod patches.
static void read_file(Reader *reader, const FileKind *kind, void *slot) {
  Words wanted = {""};
  words_add(&wanted, "a path in quotes, such as \"%s\"", kind->example);
  const char *path = reader_string(reader, wanted.text);
  if (!path) return;
  const Mod *mod = reader->subject.mod;
  const Version *earlier = reader->subject.version ? reader->subject.version->earlier : NULL;
  const char *own = without_mod(mod, path), *ending = strrchr(path, '.');
  bool fits = ending && is_among(ending, kind->endings);
  if (fits && earlier && names_file(earlier, path)) {
    keep(reader, path, slot);
  } else if (!stays_within(own)) {
    reader_fault(reader, "cannot be %s; give a path inside the mod's folder, as in \"%s\"",
                 words_quoted(own).text, kind->example);
  } else if (!fits) {
    reader_fault(reader, "cannot be %s; use a %s file", words_quoted(own).text, kind->formats);
  } else {
    look_for_file(reader, mod, own);
    keep(reader, lua_pushfstring(reader->L, "%s:%s", mod->id, own), slot);
    lua_pop(reader->L, 1);
  }
}

static void read_image(Reader *reader, const Type *type, void *slot) {
  (void)type;
  read_file(reader, &image_files, slot);
}

static void read_audio(Reader *reader, const Type *type, void *slot) {
  (void)type;
  read_file(reader, &audio_files, slot);
}

const Type type_icon = {"icon", sizeof(char *), .read = read_icon, .write = write_text};
const Type type_color = {"color", sizeof(char *), .read = read_color, .write = write_text};
const Type type_image = {"image", sizeof(char *), .read = read_image, .write = write_text};
const Type type_audio = {"audio", sizeof(char *), .read = read_audio, .write = write_text};
