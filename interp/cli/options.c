#include "cli/options.h"

#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "data/number.h"
#include "drawing/ink.h"
#include "render/native/contact_sheet.h"

typedef struct Flag Flag;

// One flag as it was given.
typedef struct {
  Options *options;
  const Flag *flag;
  const char *value; // NULL if it has none
  Text *error;
} FlagUse;

struct Flag {
  const char *name;
  const char *value; // what --help calls it; in parentheses if it may be left out; "" for none
  bool (*take)(const FlagUse *use);
  const char *help;
};

static bool refuse(const FlagUse *use, const char *need) {
  text_format(use->error, "%s needs %s, not %s", use->flag->name, need,
              *use->value ? use->value : "nothing");
  return false;
}

static bool set_task(const FlagUse *use, Task task) {
  Options *options = use->options;
  if (options->task != TASK_RUN && options->task != task && task < TASK_HELP) {
    text_format(use->error, "%s is a job by itself: give it in a command of its own",
                use->flag->name);
    return false;
  }
  options->task = task;
  return true;
}

static bool take_whole(const FlagUse *use, uint64_t *whole) {
  double number;
  if (!number_parse(span_of(use->value), &number) || number < 0 || number > WHOLE_MOST ||
      number != floor(number))
    return refuse(use, "a whole number, 0 or more");
  *whole = (uint64_t)number;
  return true;
}

static bool take_code(const FlagUse *use) {
  array_push(&use->options->programs, (Program){PROGRAM_CODE, use->value});
  return true;
}

static bool take_output(const FlagUse *use) {
  array_push(&use->options->outputs, use->value);
  return export_check(use->value, use->error);
}

static bool take_size(const FlagUse *use) {
  return page_parse_size(&use->options->page, use->value, use->error);
}

static bool take_scale(const FlagUse *use) {
  return page_parse_scale(&use->options->page, use->value, use->error);
}

static bool take_timeout(const FlagUse *use) {
  double *seconds = &use->options->timeout;
  return (number_parse(span_of(use->value), seconds) && *seconds > 0) ||
         refuse(use, "a number of seconds, more than 0");
}

static bool take_memory(const FlagUse *use) {
  static const char *const UNITS[] = {"", "K", "M", "G", "T"};
  Span size = span_of(use->value);
  size.length = numeral_length(size);
  double bytes = 0;
  number_parse(size, &bytes);
  for (size_t i = 0; i < COUNT_OF(UNITS); i++, bytes *= 1024) {
    if (strcasecmp(use->value + size.length, UNITS[i]) != 0 || bytes < 1 << 20) continue;
    use->options->memory = (size_t)fmin(bytes, (double)(SIZE_MAX / 8));
    return true;
  }
  return refuse(use, "a size of 1M or more, such as 200M or 4G");
}

static bool take_seed(const FlagUse *use) {
  const char *digits = use->value + (*use->value == '-');
  if (!*digits || digits[strspn(digits, "0123456789")]) return refuse(use, "a whole number");
  use->options->seed = use->options->sweep.first_seed = strtoull(use->value, NULL, 10);
  return true;
}

static bool take_variable(const FlagUse *use) {
  array_push(&use->options->variables, use->value);
  return (strchr(use->value, '=') && *use->value != '=') || refuse(use, "name=value");
}

static bool take_view(const FlagUse *use) {
  static const char *const NAMES[] = {
      [VIEW_BRAILLE] = "braille", [VIEW_KITTY] = "kitty", [VIEW_ITERM] = "iterm",
      [VIEW_SIXEL] = "sixel",     [VIEW_AUTO] = "auto",   [VIEW_NONE] = "none",
      [VIEW_WINDOW] = "window"};
  for (ViewKind kind = 0; kind < COUNT_OF(NAMES); kind++) {
    use->options->view = kind;
    if (strcasecmp(use->value, NAMES[kind]) == 0) return true;
  }
  return refuse(use, "auto, window, kitty, iterm, sixel, braille or none");
}

static bool take_model(const FlagUse *use) {
  use->options->model = use->value;
  return set_task(use, TASK_COMPARE);
}

static bool take_call(const FlagUse *use) { return (use->options->call = use->value); }

static bool take_ignored(const FlagUse *use) {
  static const struct {
    const char *name;
    unsigned bit;
  } KINDS[] = {{"place", IGNORE_PLACE},
               {"size", IGNORE_SIZE},
               {"turn", IGNORE_TURN},
               {"labels", IGNORE_LABELS},
               {"fill", IGNORE_FILL}};
  const char *at = use->value;
  do {
    size_t length = strcspn(at, ", "), i = 0;
    while (i < COUNT_OF(KINDS) &&
           (strlen(KINDS[i].name) != length || strncasecmp(at, KINDS[i].name, length) != 0))
      i++;
    if (i == COUNT_OF(KINDS)) return refuse(use, "some of place,size,turn,labels,fill");
    use->options->ignored |= KINDS[i].bit;
    at += length + strspn(at + length, ", ");
  } while (*at);
  return true;
}

static bool take_mark(const FlagUse *use) {
  use->options->lesson = use->value;
  return set_task(use, TASK_MARK);
}

static bool take_translate(const FlagUse *use) {
  use->options->is_book = true;
  return set_task(use, TASK_TRANSLATE);
}

static bool take_example(const FlagUse *use) {
  if (!use->value) return set_task(use, TASK_LIST_EXAMPLES);
  array_push(&use->options->programs, (Program){PROGRAM_EXAMPLE, use->value});
  return true;
}

static bool take_lesson(const FlagUse *use) {
  use->options->lesson = use->value;
  use->options->prompts = true;
  return set_task(use, TASK_LESSON);
}

static bool take_steps(const FlagUse *use) { return take_whole(use, &use->options->most_steps); }

static bool take_sweep(const FlagUse *use) {
  array_push(&use->options->sweep.variables, use->value);
  if (strchr(use->value, '=') && *use->value != '=') return set_task(use, TASK_SWEEP);
  return refuse(use, "name=from:to:step or name=[list]");
}

static bool take_measure(const FlagUse *use) {
  array_push(&use->options->sweep.measures, use->value);
  return set_task(use, TASK_SWEEP);
}

static bool take_plot(const FlagUse *use) {
  use->options->sweep.plot = use->value;
  if (export_is_animated(use->value)) return refuse(use, "a .png, .svg, .pdf or .csv file");
  return export_check(use->value, use->error) && set_task(use, TASK_SWEEP);
}

static bool to_count(Span text, uint64_t *count) {
  double number;
  if (!number_parse(text, &number) || number < 1 || number > 1e9 || number != floor(number))
    return false;
  *count = (uint64_t)number;
  return true;
}

static bool take_count(const FlagUse *use, uint64_t *count) {
  return to_count(span_of(use->value), count) ? set_task(use, TASK_SWEEP)
                                              : refuse(use, "a whole number from 1 to 1000000000");
}

static bool take_runs(const FlagUse *use) { return take_count(use, &use->options->sweep.runs); }
static bool take_jobs(const FlagUse *use) { return take_count(use, &use->options->sweep.jobs); }

static bool take_part(const FlagUse *use) {
  SweepOptions *sweep = &use->options->sweep;
  Span part = {use->value, strcspn(use->value, "/")};
  bool is_sound = part.bytes[part.length] && to_count(part, &sweep->part) &&
                  to_count(span_of(part.bytes + part.length + 1), &sweep->parts) &&
                  sweep->part <= sweep->parts;
  return is_sound ? set_task(use, TASK_SWEEP) : refuse(use, "K/N with K from 1 to N, such as 2/8");
}

static bool take_language(const FlagUse *use) {
  use->options->language = use->value;
  return true;
}

static bool take_prompt(const FlagUse *use) { return use->options->prompts = true; }
static bool take_plotter(const FlagUse *use) { return use->options->page.for_plotter = true; }
static bool take_safe(const FlagUse *use) { return use->options->is_safe = true; }
static bool take_book(const FlagUse *use) { return use->options->is_book = true; }
static bool take_check(const FlagUse *use) { return set_task(use, TASK_CHECK); }
static bool take_lessons(const FlagUse *use) { return set_task(use, TASK_LIST_LESSONS); }
static bool take_help(const FlagUse *use) { return set_task(use, TASK_HELP); }
static bool take_version(const FlagUse *use) { return set_task(use, TASK_VERSION); }

static const Flag FLAGS[] = {
    {"-e", "CODE", take_code, "run this code; files and code run in the order given"},
    {"-i", "", take_prompt, "go on to the prompt afterwards"},
    {"-o", "OUT", take_output, "write the picture: .png .svg .pdf .eps .gif or .csv"},
    {"--size", "SIZE", take_size, "the picture's size: 800, 640x480, A4 or 200x100mm"},
    {"--scale", "LENGTH", take_scale, "how long a step is on paper, such as 1mm"},
    {"--plotter", "", take_plotter, "write only the pen's strokes, for a plotter or cutter"},
    {"--view", "KIND", take_view, "auto, window, kitty, iterm, sixel, braille or none"},
    {"--steps", "N", take_steps, "end each program quietly after N steps"},
    {"--timeout", "S", take_timeout, "stop with an error after S seconds"},
    {"--memory", "SIZE", take_memory, "stop with an error past this much data (1G)"},
    {"--seed", "N", take_seed, "the same random numbers every time"},
    {"-D", "name=value", take_variable, "make a variable: a number, a word or a [list]"},
    {"--sweep", "name=VALUES", take_sweep, "tabulate runs for from:to:step, or for a [list]"},
    {"--runs", "N", take_runs, "make each run of a sweep with N seeds"},
    {"--measure", "CODE", take_measure, "a column of the table, worked out when each run ends"},
    {"--plot", "OUT", take_plot, "plot the first measure against the first variable"},
    {"--jobs", "N", take_jobs, "how many runs at once (one for each core)"},
    {"--part", "K/N", take_part, "make only every Nth run, starting with the Kth"},
    {"--safe", "", take_safe, "no shell, no writing, and no reading outside its folder"},
    {"--language", "CODE", take_language, "Logo's words in fr, es, de, it or pt, or from a file"},
    {"--book", "", take_book, "read the notation of Turtle Geometry, as in .tg files"},
    {"--translate", "", take_translate, "print a file of that notation as Logo"},
    {"--check", "", take_check, "find the mistakes in each file, without running it"},
    {"--same-as", "MODEL", take_model, "compare each file's drawing with the model's"},
    {"--call", "CODE", take_call, "with --same-as: compare what this draws after each file"},
    {"--ignore", "KINDS", take_ignored, "with --same-as: any of place,size,turn,labels,fill"},
    {"--mark", "LESSON", take_mark, "try each file's procedures on the lesson's steps"},
    {"--example", "(NAME)", take_example, "run an example, or list them"},
    {"--lesson", "(NAME)", take_lesson, "carry on with the course, or take one lesson or file"},
    {"--lessons", "", take_lessons, "list the lessons, and how far you have got"},
    {"--help", "", take_help, "show this; at the prompt, type help"},
    {"--version", "", take_version, "show the version"},
};

void options_print_help(void) {
  enum { FLAG_WIDTH = 18 };
  puts("Elsie is a Logo for learning geometry and behaviour.\n\n"
       "usage: elsie [FLAG...] [FILE...] [-- WORD...]\n\n"
       "  elsie                            the prompt\n"
       "  elsie smell.logo -o smell.png    run a file, and write its picture\n"
       "  elsie -e 'circle 50'             show a picture in the terminal\n");
  for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
    printf("  %s %-*s %s\n", flag->name, FLAG_WIDTH - (int)strlen(flag->name), flag->value,
           flag->help);
  puts("\nA FILE of - is standard input. The words after -- are :command.line.\n"
       "Exit status: 0, 1 for an error, 2 for a wrong command line, 130 for Ctrl-C.");
}

// A value may be joined to its flag, as in --size=400 and -Dn=3.
static const Flag *find_flag(const char *word, const char **joined) {
  if (strcmp(word, "-h") == 0) word = "--help";
  for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
    size_t length = strlen(flag->name);
    bool is_long = flag->name[1] == '-';
    if (strncmp(word, flag->name, length) != 0) continue;
    *joined = word[length] ? word + length + is_long : NULL;
    if (!*joined || (*flag->value && (!is_long || word[length] == '='))) return flag;
  }
  return NULL;
}

// Moves `*words` on to the flag's value, if that is a word of its own.
static bool read_flag(Options *options, char *const **words, Text *error) {
  const char *word = (*words)[0], *next = (*words)[1];
  FlagUse use = {options, NULL, NULL, error};
  use.flag = find_flag(word, &use.value);
  if (!use.flag) {
    text_format(error, "I don't know the flag %s", word);
    return false;
  }
  bool is_optional = *use.flag->value == '(';
  if (*use.flag->value && !use.value && next && !(is_optional && *next == '-'))
    use.value = *++*words;
  if (use.value || is_optional || !*use.flag->value) return use.flag->take(&use);
  text_format(error, "%s needs something after it: %s %s", word, word, use.flag->value);
  return false;
}

// It has at most nine digits, so that it is easy to type again after --seed.
static uint64_t fresh_seed(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return ((uint64_t)now.tv_nsec + (uint64_t)now.tv_sec * 7919 + (uint64_t)getpid() * 104729) %
         1000000000;
}

static bool check_sweep(const Options *options, Text *error) {
  const SweepOptions *sweep = &options->sweep;
  if (options->prompts)
    text_add(error, "-i can't go with a sweep, which makes many runs");
  else if (!options->programs.count && isatty(STDIN_FILENO))
    text_add(error, "Which program? Name its file, or give it with -e");
  else if (sweep->plot && !(sweep->variables.count && sweep->measures.count))
    text_add(error, "--plot needs a --sweep to go across and a --measure to go up");
  ARRAY_EACH (const char *, path, &options->outputs)
    if (!error->length) contact_sheet_check(*path, error);
  return !error->length;
}

// Refuses flags that cannot go together. If no program was named, it chooses the prompt or stdin.
static bool check_and_complete(Options *options, Text *error) {
  if (options->task == TASK_SWEEP && !check_sweep(options, error)) return false;
  bool marks = options->task == TASK_COMPARE || options->task == TASK_MARK;
  bool takes_programs = marks || options->task == TASK_CHECK || options->task == TASK_TRANSLATE;
  if ((options->call || options->ignored) && options->task != TASK_COMPARE &&
      options->task < TASK_HELP) {
    text_add(error, "--call and --ignore go with --same-as");
    return false;
  }
  if (takes_programs && ((options->outputs.count && !marks) || options->prompts)) {
    text_add(error, "-o and -i are for running a program, so they can't go with this");
    return false;
  }
  if (options->page.step && options->page.pixels.width) {
    text_add(error, "--scale needs a size on paper, such as --size A4, or no --size at all");
    return false;
  }
  if (options->task == TASK_LESSON && (options->programs.count || options->is_book)) {
    text_add(error, "--lesson takes one name or file, and can't go with a program or --book");
    return false;
  }
  if (options->programs.count > 0 || options->prompts) return true;
  if (takes_programs) {
    text_add(error, "Which files? Name them at the end of the command");
    return false;
  }
  options->prompts = isatty(STDIN_FILENO);
  if (!options->prompts) array_push(&options->programs, (Program){PROGRAM_INPUT, "-"});
  return true;
}

bool options_read(Options *options, char *const *words, Text *error) {
  *options = (Options){.view = VIEW_AUTO,
                       .seed = fresh_seed(),
                       .most_steps = UINT64_MAX,
                       .sweep = {.runs = 1, .first_seed = 1, .part = 1, .parts = 1}};
  for (; *words && strcmp(*words, "--") != 0; words++) {
    if (strcmp(*words, "-") == 0)
      array_push(&options->programs, (Program){PROGRAM_INPUT, *words});
    else if (**words != '-')
      array_push(&options->programs, (Program){PROGRAM_FILE, *words});
    else if (!read_flag(options, &words, error))
      return false;
  }
  while (*words && *++words) array_push(&options->rest, *words);
  return check_and_complete(options, error);
}

void options_free(Options *options) {
  array_free(&options->programs);
  array_free(&options->outputs);
  array_free(&options->variables);
  array_free(&options->rest);
  array_free(&options->sweep.variables);
  array_free(&options->sweep.measures);
}
