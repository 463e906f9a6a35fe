// Hints for programs that were written for another Logo, or in another language; see hints.h.
#include <ctype.h>

#include "data/print.h"
#include "diagnose/hints.h"
#include "read/language.h"
#include "read/tokens.h"

#define NO_DIALOGS \
  "Elsie has no dialog boxes. Ask with `readword`, or make a slider with `default`."
#define NO_BITMAPS "Elsie has no bitmaps. Put the drawing in a procedure, and call it again."
#define NO_3D "Elsie draws in two dimensions only. Project each point yourself, and use `setxy`."
#define NO_SOUND "Elsie plays single notes only, with: `tone` 440 30"
#define NO_EVENTS "Elsie has no event handlers. In a loop, test `keyp` or `buttonp`."
#define NO_NETWORK "Elsie does not use the network or other devices."

static const struct {
  const char *owner, *advice, *words;
} MISSING_WORDS[] = {
    {"FMSLogo", NO_DIALOGS,
     "windowcreate windowdelete windowenable dialogcreate dialogdelete dialogfileopen "
     "dialogfilesave buttoncreate buttondelete buttonenable buttonupdate staticcreate staticdelete "
     "staticupdate checkboxcreate checkboxget checkboxset comboboxcreate comboboxaddstring "
     "comboboxgettext groupboxcreate listboxcreate listboxaddstring listboxgetselect "
     "radiobuttoncreate radiobuttonget radiobuttonset scrollbarcreate scrollbarget scrollbarset "
     "selectbox setfocus getfocus status nostatus scrollx scrolly"},
    {"XLogo", NO_DIALOGS, "guibutton guimenu guiaction guidraw guiposition guiremove"},
    {"FMSLogo", NO_BITMAPS,
     "bitcopy bitcut bitpaste bitfit bitload bitloadsize bitsize bitindex setbitindex bitmode "
     "setbitmode bitmapturtle nobitmapturtle bitpastetoindex gifload gifsize setturtlemode"},
    {"XLogo", NO_BITMAPS, "loadimage"},
    {"FMSLogo", "To write the picture, use: `export` \"picture.png", "bitsave gifsave"},
    {"XLogo", "To write the picture, use: `export` \"picture.png", "saveimage"},
    {"FMSLogo", "For the colour of the ink at a point, use: `inkat` `pos`", "pixel"},
    {"XLogo", "For the colour of the ink at a point, use: `inkat` `pos`", "findcolor"},
    {"FMSLogo and XLogo", NO_3D,
     "perspective setxyz setz uppitch downpitch leftroll rightroll setpitch setroll setorientation "
     "orientation polystart polyend polyview"},
    {"FMSLogo", NO_3D, "setposxyz posxyz zcor towardsxyz distancexyz setlight"},
    {"XLogo", NO_3D, "view3d linestart lineend pointstart pointend textstart textend"},
    {"FMSLogo", NO_SOUND, "sound soundon soundoff playwave midiopen midimessage midiclose mci"},
    {"XLogo", NO_SOUND, "sequence deletesequence setinstrument mp3play mp3stop"},
    {"FMSLogo", NO_EVENTS,
     "keyboardon keyboardoff keyboardvalue mouseon mouseoff settimer cleartimer eventcheck"},
    {"XLogo", NO_EVENTS, "readmouse mouse?"},
    {"FMSLogo", NO_NETWORK, "netstartup netshutdown netaccepton netconnecton portopen dllload"},
    {"XLogo", NO_NETWORK, "chattcp executetcp listentcp sendtcp"},
    {"XLogo", "To use a file, start with `openread` or `openwrite`.",
     "openflow closeflow readlineflow writelineflow appendlineflow readcharflow endflow?"},
};

bool for_word_of_another_logo(const Mistake *mistake) {
  for (size_t i = 0; i < COUNT_OF(MISSING_WORDS); i++) {
    if (!is_among(MISSING_WORDS[i].words, span_of(mistake->word))) continue;
    add_hint(mistake, "%s is a word of %s.", mistake->word, MISSING_WORDS[i].owner);
    return add_fixed_hint(mistake, MISSING_WORDS[i].advice);
  }
  return false;
}

// Other languages. Each built-in one scores a point for each unknown word that it has.

enum { LANGUAGES_MOST = 16, BYTES_SAMPLED = 4096 };

typedef struct {
  size_t scores[LANGUAGES_MOST], best;
  uint64_t stamp; // on each name that has been scored
} Scores;

static void score_word(Store *store, Scores *all, Span word) {
  Name *name = name_of(store, word_new(store, word));
  if (name->procedure || name->stamp == all->stamp) return;
  name->stamp = all->stamp;
  for (size_t i = 0; i < LANGUAGES_MOST && language_built_in(i); i++) {
    all->scores[i] += language_look_up(language_built_in(i), name->key).length > 0;
    if (all->scores[i] > all->best) all->best = all->scores[i];
  }
}

// Only words that start a line or come before an input count, since the rest may be prose to print.
static void score_source(Store *store, Scores *all, const Source *source) {
  bool starts_line = true;
  for (const char *at = source->text; *at && at < source->text + BYTES_SAMPLED;) {
    size_t length = strcspn(at, *at == ';' ? "\n" : " \t\n[]();");
    char next = at[length + strspn(at + length, " \t")];
    bool has_input = isdigit((unsigned char)next) || next == ':' || next == '"';
    if (length > 0 && *at != ';' && (starts_line || has_input))
      score_word(store, all, (Span){at, length});
    starts_line = *at == '\n' || (starts_line && (*at == ' ' || *at == '\t'));
    at += length ? length : 1;
  }
}

static bool name_best_languages(const Mistake *mistake, const Scores *all, bool is_likely) {
  const char *before =
      is_likely ? "\nThis looks like Logo in" : "\nIf it is no slip, it may be Logo in";
  Span first = {0};
  for (size_t i = 0; i < LANGUAGES_MOST; i++) {
    if (all->scores[i] < all->best) continue;
    Span name = language_field(language_built_in(i), "english");
    Span code = language_field(language_built_in(i), "code");
    text_format(&mistake->store->error.message, "%s %.*s (--language %.*s)", before,
                (int)name.length, name.bytes, (int)code.length, code.bytes);
    before = " or";
    if (!first.bytes) first = code;
  }
  text_add_byte(&mistake->store->error.message, '.');
  if (is_likely)
    add_hint(mistake, "Run it with that flag, or start it with the line: ; language: %.*s",
             (int)first.length, first.bytes);
  return true;
}

bool for_program_in_another_language(const Mistake *mistake) {
  Store *store = mistake->store;
  const Source *source = sources_find(&store->sources, node_place(mistake->node).offset);
  Scores all = {.stamp = names_new_stamp(&store->names)};
  if (source) score_source(store, &all, source);
  return all.best >= 2 && name_best_languages(mistake, &all, true);
}

// A short word counts only if it starts its line and a number follows it, as in: av 100. No word
// counts if a bare word follows it, since that may be English, as in: point towards the light
bool for_word_in_another_language(const Mistake *mistake, bool is_likely) {
  enum { TELLING_LENGTH = 5 };
  const Pair *next = mistake->node->token->rest;
  size_t length = strlen(mistake->word);
  if (next && is_text(next->first) && isalpha((unsigned char)token_initial(next->first)))
    return false;
  if (length < TELLING_LENGTH &&
      !(length > 1 && mistake->node->token == node_line(mistake->node)->token && next &&
        is_number(next->first)))
    return false;
  Scores all = {.stamp = names_new_stamp(&mistake->store->names)};
  score_word(mistake->store, &all, span_of(mistake->word));
  return all.best > 0 && name_best_languages(mistake, &all, is_likely);
}
