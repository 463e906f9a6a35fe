// The words in a pupil's code and in what it prints: for `uses:` and `avoids:`, for `help`, and for
// comparing her printing with the answer's.
#ifndef ELSIE_LESSONS_VOCABULARY_H
#define ELSIE_LESSONS_VOCABULARY_H

#include "lessons/lesson.h"
#include "lessons/procedure_list.h"

// Are they the same but for spacing, letter case, brackets and the last digits of numbers?
bool same_words(const char *one, const char *other);

// Adds what was printed on one line, cut short; or "nothing".
void add_printed(Text *text, const char *printed);

// The next word, or sign such as [ or <, passing over comments. It is empty at the end.
Span next_code_token(const char **code);

// Is the token one of these single characters?
bool is_sign(Span token, const char *signs);

// How often the word is in the code. A built-in word counts under any of its names.
size_t times_used(Span word, const char *code, Logo *logo);

// The code after its first use of a word, or NULL if it has none.
const char *after_word(const char *code, const char *word, Logo *logo);

// Are they the same word or number, or two names of one built-in word?
bool same_meaning(Span one, Span other, Logo *logo);

// `words` is a set: words with spaces between, as `is_among` takes. These add each word that the
// code uses, itself or through the definitions. A quoted word keeps its quotation mark.
void add_words_of_code(Text *words, const char *code, const Definitions *definitions);
void add_words_of_body(Text *words, const Definition *definition, const Definitions *definitions);

// The first of the listed words that is in the set, as she spelt it; empty if none is. A word of
// the Logo counts under any of its names, in any language.
Span first_used(const char *listed, const Text *words, Logo *logo);

// The first `uses:` or `avoids:` of the lesson or step that the words break, or NULL. If there is
// one, a sentence is added to `how`.
const Part *broken_word_rule(const Lesson *lesson, const Step *step, const Text *words, Logo *logo,
                             Text *how);

// Adds, each in backticks, the words of the Logo that the lesson has shown her up to this step.
void add_lesson_words(Text *text, const Lesson *lesson, const Step *last, Logo *logo);

// What follows `to`, the name and the inputs. It may be on the same line.
const char *definition_body(const Definition *definition);

#endif
