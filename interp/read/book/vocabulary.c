#include "read/book/vocabulary.h"

#include "read/book/book.h"

static const struct {
  const char *book, *logo;
  Idiom idiom;
} GLOSSARY[] = {
    {"dist", "distance", IDIOM_NONE},
    {"forwards", "forward", IDIOM_NONE},
    {"backward backwards", "back", IDIOM_NONE},
    {"rest", "butfirst", IDIOM_NONE},
    {"length", "count", IDIOM_NONE},
    {"member", "memberp", IDIOM_NONE},
    {"position", "pos", IDIOM_NONE},
    {"π", "pi", IDIOM_NONE},
    {"setturtle", "setturtle.state", IDIOM_NONE},
    {"heading", NULL, IDIOM_OUTPUTS_HEADING},
    {"towards", NULL, IDIOM_OUTPUTS_HEADING},
    {"setheading seth", NULL, IDIOM_TAKES_HEADING},
    {"item", NULL, IDIOM_LIST_FIRST},
    {"setxy setpos", NULL, IDIOM_POINT_OR_COORDINATES},
};

static const char POINT_TAKERS[] = "dist distance bearing towards face jumpto";
static const char VECTOR_STARTS[] = "[ pos position velocity";

// The survey.

typedef struct {
  Store *store;
  Token token, previous;
  Name *definition; // the one being passed through, or NULL
  size_t definition_indent;
  bool in_condition;
  size_t parentheses;
} Survey;

static void note_assigned(const Survey *survey, Token token, size_t end) {
  for (; token.from < end; token = token_after(&token))
    if (token_is_name(&token) || token.kind == TOKEN_TEXT)
      token_name(survey->store, &token)->book.assigned_at = token_place(&token).offset;
}

// The first definition of a name gives its arity until the parser reaches another.
static void note_heading(Survey *survey) {
  Token title = token_after(&survey->token);
  if (title.kind != TOKEN_NAME) return;
  uint32_t inputs = 0;
  int brackets = 0, parentheses = 0;
  for (Token token = token_after(&title); token.kind != TOKEN_END && !token_among(&token, "to") &&
                                          (!token.starts_line || parentheses > 0);
       token = token_after(&token)) {
    inputs += brackets == 0 && (token_is_name(&token) || token_among(&token, "["));
    brackets += token_among(&token, "[") - token_among(&token, "]");
    parentheses += token_among(&token, "(") - token_among(&token, ")");
    if (token_is_name(&token)) token_name(survey->store, &token)->book.is_some_input = true;
  }
  Name *name = survey->definition = token_name(survey->store, &title);
  uint32_t offset = token_place(&title).offset;
  if (name->book.defined_at >= title.source->start && name->book.defined_at < offset) return;
  name->book.defined_at = offset;
  name->book.inputs = inputs;
  name->book.reports = false;
}

static bool starts_statement(const Survey *survey) {
  if (token_among(&survey->previous, "then else for")) return true;
  return survey->token.starts_line && survey->parentheses == 0 &&
         !token_among(&survey->previous,
                      ", + - * / ^ = < > <= >= <> ← if until while not both either and or");
}

static void note_assignment(const Survey *survey, bool is_first) {
  Token after = survey->token;
  if (!is_first && (survey->in_condition || !token_is_name(&after))) return;
  if (!token_skip_target(&after)) return;
  if (!token_starts_arrow(&after) && !(is_first && token_among(&after, "= in"))) return;
  note_assigned(survey, survey->token, after.from);
  if (token_among(&after, "<")) after = token_after(&after);
  Token value = token_after(&after);
  if (token_among(&value, VECTOR_STARTS) && !token_among(&after, "in"))
    token_name(survey->store, &survey->token)->book.holds_vector = true;
}

// LOCAL A, B and DEFAULT ("A", 1)
static void note_declaration(const Survey *survey) {
  bool is_local = token_among(&survey->token, "local");
  Token token = token_after(&survey->token);
  for (; !token.starts_line && !token_among(&token, "= < ←"); token = token_after(&token)) {
    if (is_local || token.kind == TOKEN_TEXT) note_assigned(survey, token, token.to);
    if (!is_local && !token_among(&token, "(")) return;
  }
}

static void note_token(Survey *survey) {
  const Token *token = &survey->token;
  if (token->starts_line && token->indent <= survey->definition_indent) survey->definition = NULL;
  if (token->starts_line && token_among(token, "to")) {
    survey->definition_indent = token->indent;
    survey->parentheses = 0;
    note_heading(survey);
  }
  bool is_first = starts_statement(survey);
  if (is_first) survey->in_condition = false;
  note_assignment(survey, is_first);
  if (is_first && token_among(token, "local default make localmake")) note_declaration(survey);
  if (survey->definition && token_among(&survey->previous, "return output") &&
      !token->starts_line && !token_among(token, "else ]"))
    survey->definition->book.reports = true;
  survey->in_condition |= token_among(token, "if until while return print ← = <");
  survey->parentheses += token_among(token, "(");
  survey->parentheses -= token_among(token, ")") && survey->parentheses > 0;
}

void vocabulary_survey(Store *store, const Source *source) {
  Survey survey = {store, token_first(source, 0), .definition = NULL};
  while (survey.token.kind != TOKEN_END) {
    store_poll(store);
    note_token(&survey);
    survey.previous = survey.token;
    survey.token = token_after(&survey.token);
  }
}

static bool is_vector(Store *store, const Token *token) {
  return token_among(token, "] pos position velocity") ||
         (token_is_name(token) && token_name(store, token)->book.holds_vector);
}

bool vocabulary_adds_vectors(Store *store, const Source *source) {
  Token before = token_first(source, 0);
  for (Token sign = token_after(&before); sign.kind != TOKEN_END; sign = token_after(&sign)) {
    Token after = token_after(&sign);
    if (token_among(&sign, "+ - * /") && !(token_among(&before, "<") && !sign.follows_space) &&
        (is_vector(store, &before) || is_vector(store, &after) || token_among(&after, "[")))
      return true;
    before = sign;
  }
  return false;
}

// Meanings.

static bool is_built_in(const Name *name) { return name->built_in && !name->gives_way; }

Value vocabulary_defined_word(Store *store, const Token *token) {
  const char *prefix = is_built_in(token_name(store, token)) ? BOOK_PREFIX : "";
  return word_format(store, "%s%.*s", prefix, (int)token->says.length, token->says.bytes);
}

// Outside a file, each entry is a text of its own, so what earlier ones did counts too.
static bool is_variable(const Name *name, const Source *source, uint32_t definition) {
  if (definition && name->book.input_of == definition) return true;
  if (source->is_file) return name->book.assigned_at >= source->start;
  return name->book.assigned_at || !is_absent(name->value);
}

static void look_in_glossary(Store *store, const Token *token, Meaning *meaning) {
  meaning->word = word_new(store, token->says);
  const Procedure *namesake = name_of(store, meaning->word)->procedure;
  if (namesake && !namesake->declaration) return;
  meaning->takes_coordinates = meaning->wants_point;
  for (size_t i = 0; i < COUNT_OF(GLOSSARY); i++) {
    if (!token_among(token, GLOSSARY[i].book)) continue;
    if (GLOSSARY[i].logo) meaning->word = word_from_string(store, GLOSSARY[i].logo);
    meaning->idiom = GLOSSARY[i].idiom;
  }
}

// A word of Elsie's keeps its meaning in the lines that run before it is defined anew.
static bool is_defined_here(const Name *name, const Token *token, uint32_t definition) {
  return name->book.defined_at >= token->source->start &&
         (definition || !is_built_in(name) || name->book.defined_at < token_place(token).offset);
}

static void find_procedure(Store *store, const Token *token, Meaning *meaning) {
  const Procedure *own = name_of(store, meaning->word)->procedure;
  if (!own || own->declaration) look_in_glossary(store, token, meaning);
  const Procedure *procedure = meaning->procedure = name_of(store, meaning->word)->procedure;
  meaning->is_procedure = procedure;
  meaning->arity = procedure ? procedure->arity : (Arity){0, 0, ANY_NUMBER};
  if (procedure && procedure->declaration)
    meaning->reports = procedure->declaration->outputs == OUTPUTS_ALWAYS;
}

Meaning vocabulary_meaning(Store *store, const Token *token, uint32_t definition) {
  const Name *name = token_name(store, token);
  Meaning meaning = {vocabulary_defined_word(store, token), .reports = name->book.reports,
                     .wants_point = token_among(token, POINT_TAKERS)};
  if (is_defined_here(name, token, definition)) {
    meaning.is_procedure = true;
    meaning.arity = (Arity){name->book.inputs, name->book.inputs, name->book.inputs};
  } else {
    find_procedure(store, token, &meaning);
  }
  bool is_made = name->book.is_some_input || name->book.assigned_at || !is_absent(name->value);
  bool yields = (!name->procedure || name_gives_way(name)) && meaning.procedure &&
                meaning.procedure->declaration;
  meaning.is_variable = token->kind == TOKEN_VARIABLE ||
                        is_variable(name, token->source, definition) ||
                        (is_made && (!meaning.is_procedure || yields));
  return meaning;
}
