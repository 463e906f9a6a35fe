#include "read/book/symbols.h"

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

// What is known of each name, by its index. It must outlast one text, since at the prompt each
// entry is a text of its own, so it is kept in a hidden variable.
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

// The prescan.

typedef struct {
  Store *store;
  Token token, previous;
  Name *definition; // the one being passed through, or NULL
  size_t definition_indent;
  bool in_condition;
  size_t parentheses;
} Prescan;

static void note_assigned(const Prescan *prescan, Token token, size_t end) {
  for (; token.from < end; token = token_after(&token))
    if (token_is_name(&token) || token.kind == TOKEN_TEXT)
      token_use(prescan->store, &token)->assigned_at = token_place(&token).offset;
}

// A name may be defined twice. Its first definition gives its arity until the parser reaches the
// next.
static void note_heading(Prescan *prescan) {
  Token title = token_after(&prescan->token);
  if (title.kind != TOKEN_NAME) return;
  uint32_t inputs = 0;
  int brackets = 0, parentheses = 0;
  for (Token token = token_after(&title); token.kind != TOKEN_END && !token_among(&token, "to") &&
                                          (!token.starts_line || parentheses > 0);
       token = token_after(&token)) {
    inputs += brackets == 0 && (token_is_name(&token) || token_among(&token, "["));
    brackets += token_among(&token, "[") - token_among(&token, "]");
    parentheses += token_among(&token, "(") - token_among(&token, ")");
    if (token_is_name(&token)) token_use(prescan->store, &token)->is_some_input = true;
  }
  prescan->definition = token_name(prescan->store, &title);
  NameUse *use = name_use(prescan->store, prescan->definition);
  uint32_t offset = token_place(&title).offset;
  if (use->defined_at >= title.source->start && use->defined_at < offset) return;
  use->defined_at = offset;
  use->inputs = inputs;
  use->reports = false;
}

static bool starts_statement(const Prescan *prescan) {
  if (token_among(&prescan->previous, "then else for")) return true;
  return prescan->token.starts_line && prescan->parentheses == 0 &&
         !token_among(&prescan->previous,
                      ", + - * / ^ = < > <= >= <> ← if until while not both either and or");
}

static void note_assignment(const Prescan *prescan, bool is_first) {
  Token after = prescan->token;
  if (!is_first && (prescan->in_condition || !token_is_name(&after))) return;
  if (!token_skip_target(&after)) return;
  if (!token_starts_arrow(&after) && !(is_first && token_among(&after, "= in"))) return;
  note_assigned(prescan, prescan->token, after.from);
  if (token_among(&after, "<")) after = token_after(&after);
  Token value = token_after(&after);
  if (token_among(&value, VECTOR_STARTS) && !token_among(&after, "in"))
    token_use(prescan->store, &prescan->token)->holds_vector = true;
}

// LOCAL A, B and DEFAULT ("A", 1)
static void note_declaration(const Prescan *prescan) {
  bool is_local = token_among(&prescan->token, "local");
  Token token = token_after(&prescan->token);
  for (; !token.starts_line && !token_among(&token, "= < ←"); token = token_after(&token)) {
    if (is_local || token.kind == TOKEN_TEXT) note_assigned(prescan, token, token.to);
    if (!is_local && !token_among(&token, "(")) return;
  }
}

static void note_token(Prescan *prescan) {
  const Token *token = &prescan->token;
  if (token->starts_line && token->indent <= prescan->definition_indent) prescan->definition = NULL;
  if (token->starts_line && token_among(token, "to")) {
    prescan->definition_indent = token->indent;
    prescan->parentheses = 0;
    note_heading(prescan);
  }
  bool is_first = starts_statement(prescan);
  if (is_first) prescan->in_condition = false;
  note_assignment(prescan, is_first);
  if (is_first && token_among(token, "local default make localmake")) note_declaration(prescan);
  if (prescan->definition && token_among(&prescan->previous, "return output") &&
      !token->starts_line && !token_among(token, "else ]"))
    name_use(prescan->store, prescan->definition)->reports = true;
  prescan->in_condition |= token_among(token, "if until while return print ← = <");
  prescan->parentheses += token_among(token, "(");
  prescan->parentheses -= token_among(token, ")") && prescan->parentheses > 0;
}

void symbols_prescan(Store *store, const Source *source) {
  Prescan prescan = {store, token_first(source, 0), .definition = NULL};
  while (prescan.token.kind != TOKEN_END) {
    store_poll(store);
    note_token(&prescan);
    prescan.previous = prescan.token;
    prescan.token = token_after(&prescan.token);
  }
}

static bool is_vector(Store *store, const Token *token) {
  return token_among(token, "] pos position velocity") ||
         (token_is_name(token) && token_use(store, token)->holds_vector);
}

bool symbols_add_vectors(Store *store, const Source *source) {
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

// Looking names up.

static bool is_built_in(const Name *name) { return name->built_in && !name->gives_way; }

Value symbol_defined_word(Store *store, const Token *token) {
  const char *prefix = is_built_in(token_name(store, token)) ? BOOK_PREFIX : "";
  return word_format(store, "%s%.*s", prefix, (int)token->text.length, token->text.bytes);
}

// In a file, only that file's assignments count. At the prompt, so do those of earlier entries.
static bool is_variable(Store *store, const Token *token, uint32_t definition) {
  const Name *name = token_name(store, token);
  const NameUse *use = name_use(store, name);
  const Source *source = token->source;
  if (definition && use->input_of == definition) return true;
  if (source->is_file) return use->assigned_at >= source->start;
  return use->assigned_at || !is_absent(name->value);
}

static void look_in_glossary(Store *store, const Token *token, SymbolInfo *symbol) {
  symbol->word = word_new(store, token->text);
  const Procedure *same_name = name_of(store, symbol->word)->procedure;
  if (same_name && !same_name->declaration) return;
  symbol->takes_coordinates = symbol->wants_point;
  for (size_t i = 0; i < COUNT_OF(GLOSSARY); i++) {
    if (!token_among(token, GLOSSARY[i].book)) continue;
    if (GLOSSARY[i].logo) symbol->word = word_from_string(store, GLOSSARY[i].logo);
    symbol->idiom = GLOSSARY[i].idiom;
  }
}

// If the text defines one of Elsie's words anew, lines above that definition still get Elsie's.
static bool is_defined_here(Store *store, const Token *token, uint32_t definition) {
  const Name *name = token_name(store, token);
  const NameUse *use = name_use(store, name);
  return use->defined_at >= token->source->start &&
         (definition || !is_built_in(name) || use->defined_at < token_place(token).offset);
}

static void find_procedure(Store *store, const Token *token, SymbolInfo *symbol) {
  const Procedure *own = name_of(store, symbol->word)->procedure;
  if (!own || own->declaration) look_in_glossary(store, token, symbol);
  const Procedure *procedure = symbol->procedure = name_of(store, symbol->word)->procedure;
  symbol->is_procedure = procedure;
  symbol->arity = procedure ? procedure->arity : (Arity){0, 0, ANY_NUMBER};
  if (procedure && procedure->declaration)
    symbol->reports = procedure->declaration->outputs == OUTPUTS_ALWAYS;
}

SymbolInfo symbol_look_up(Store *store, const Token *token, uint32_t definition) {
  const Name *name = token_name(store, token);
  const NameUse *use = name_use(store, name);
  SymbolInfo symbol = {symbol_defined_word(store, token), .reports = use->reports,
                       .wants_point = token_among(token, POINT_TAKERS)};
  if (is_defined_here(store, token, definition)) {
    symbol.is_procedure = true;
    symbol.arity = (Arity){use->inputs, use->inputs, use->inputs};
  } else {
    find_procedure(store, token, &symbol);
  }
  bool is_made = use->is_some_input || use->assigned_at || !is_absent(name->value);
  bool yields = (!name->procedure || name_gives_way(name)) && symbol.procedure &&
                symbol.procedure->declaration;
  symbol.is_variable = token->kind == TOKEN_VARIABLE || is_variable(store, token, definition) ||
                       (is_made && (!symbol.is_procedure || yields));
  return symbol;
}
