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

// What is known of each name, by its index. It must outlast one text, since at the prompt each entry
// is a text of its own, so it is kept in a hidden variable.
typedef struct {
  Object object;
  ARRAY(NameUse) uses;
} UseTable;

static void release_table(Object *table) { array_free(&((UseTable *)table)->uses); }
static const ObjectType USE_TABLE_TYPE = {.release = release_table};

NameUse *name_use(Store *store, const Name *name) {
  Value *holder = &name_private(store, "book.names")->value;
  if (is_absent(*holder))
    *holder = object_value(heap_object(&store->heap, &USE_TABLE_TYPE, sizeof(UseTable)));
  UseTable *table = as_pointer(*holder);
  while (table->uses.count <= name->index) array_push(&table->uses, (NameUse){0});
  return &table->uses.items[name->index];
}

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
      token_use(survey->store, &token)->assigned_at = token_place(&token).offset;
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
    if (token_is_name(&token)) token_use(survey->store, &token)->is_some_input = true;
  }
  survey->definition = token_name(survey->store, &title);
  NameUse *use = name_use(survey->store, survey->definition);
  uint32_t offset = token_place(&title).offset;
  if (use->defined_at >= title.source->start && use->defined_at < offset) return;
  use->defined_at = offset;
  use->inputs = inputs;
  use->reports = false;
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
    token_use(survey->store, &survey->token)->holds_vector = true;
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
    name_use(survey->store, survey->definition)->reports = true;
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
         (token_is_name(token) && token_use(store, token)->holds_vector);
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
static bool is_variable(Store *store, const Token *token, uint32_t definition) {
  const Name *name = token_name(store, token);
  const NameUse *use = name_use(store, name);
  const Source *source = token->source;
  if (definition && use->input_of == definition) return true;
  if (source->is_file) return use->assigned_at >= source->start;
  return use->assigned_at || !is_absent(name->value);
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
static bool is_defined_here(Store *store, const Token *token, uint32_t definition) {
  const Name *name = token_name(store, token);
  const NameUse *use = name_use(store, name);
  return use->defined_at >= token->source->start &&
         (definition || !is_built_in(name) || use->defined_at < token_place(token).offset);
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
  const NameUse *use = name_use(store, name);
  Meaning meaning = {vocabulary_defined_word(store, token), .reports = use->reports,
                     .wants_point = token_among(token, POINT_TAKERS)};
  if (is_defined_here(store, token, definition)) {
    meaning.is_procedure = true;
    meaning.arity = (Arity){use->inputs, use->inputs, use->inputs};
  } else {
    find_procedure(store, token, &meaning);
  }
  bool is_made = use->is_some_input || use->assigned_at || !is_absent(name->value);
  bool yields = (!name->procedure || name_gives_way(name)) && meaning.procedure &&
                meaning.procedure->declaration;
  meaning.is_variable = token->kind == TOKEN_VARIABLE ||
                        is_variable(store, token, definition) ||
                        (is_made && (!meaning.is_procedure || yields));
  return meaning;
}
