// Arithmetic, bits and chance. A result that is not a finite number is an error.
#include "base/maths.h"
#include "words/declare.h"
#include "words/language/vectors.h"

#define TOPIC "arithmetic"

REPORTER(sum, "sum +", "a? b? ...", "Adds numbers.", "print 2 + 3 ; => 5", RESERVED) {
  if (has_vector_input(call)) return vector_sum(call, 1);
  double sum = 0;
  for (size_t i = 0; i < call->count; i++) sum += number_input(call, i);
  return number_result(call, sum);
}

REPORTER(difference, "difference -", "a b",
         "Subtracts the second number from the first. Write - with a space on both sides, or on "
         "neither.",
         "print 7 - 2 ; => 5", RESERVED) {
  if (has_vector_input(call)) return vector_sum(call, -1);
  double from = number_input(call, 0);
  return number_result(call, from - number_input(call, 1));
}

REPORTER(minus, "minus", "number",
         "Outputs the number with its sign changed, as - does just before a value.",
         "print minus 2 + 3 ; => -5", RESERVED) {
  if (has_vector_input(call)) return vector_quotient(call, -1);
  return number_value(0 - number_input(call, 0));
}

REPORTER(product, "product *", "a? b? ...", "Multiplies numbers.", "print 6 * 7 ; => 42",
         RESERVED) {
  if (has_vector_input(call)) return vector_product(call);
  double product = 1;
  for (size_t i = 0; i < call->count; i++) product *= number_input(call, i);
  return number_result(call, product);
}

static double divisor_input(Call *call, size_t index) {
  double divisor = number_input(call, index);
  if (divisor == 0)
    reject_impossible(call, call->inputs[index], "a number other than 0 to divide by");
  return divisor;
}

REPORTER(quotient, "quotient /", "a b?",
         "Divides the first number by the second. With one input, divides 1 by it.",
         "print 7 / 2 ; => 3.5", RESERVED) {
  if (has_vector_input(call)) return vector_quotient(call, divisor_input(call, call->count - 1));
  double dividend = call->count > 1 ? number_input(call, 0) : 1;
  return number_result(call, dividend / divisor_input(call, call->count - 1));
}

static double remainder_of(double a, double b) {
  int64_t x, y;
  bool are_whole = to_small_whole(number_value(a), &x) && to_small_whole(number_value(b), &y);
  return are_whole ? (double)(x % y) : fmod(a, b);
}

REPORTER(remainder, "remainder", "a b",
         "Outputs what is left over from dividing a by b. It has the sign of a.",
         "print remainder -7 3 ; => -1", RESERVED) {
  double dividend = number_input(call, 0);
  return number_value(remainder_of(dividend, divisor_input(call, 1)));
}

REPORTER(modulo, "modulo", "a b",
         "Outputs what is left over from dividing a by b. It has the sign of b.",
         "print modulo -7 3 ; => 2", RESERVED) {
  double dividend = number_input(call, 0), divisor = divisor_input(call, 1),
         left = remainder_of(dividend, divisor);
  return number_value(left != 0 && (left < 0) != (divisor < 0) ? left + divisor : left);
}

REPORTER(int, "int", "number", "Outputs the number without its fraction.", "print int -2.7 ; => -2",
         RESERVED) {
  return number_value(trunc(number_input(call, 0)));
}

REPORTER(round, "round", "number", "Outputs the nearest whole number. A half goes away from 0.",
         "print round 2.5 ; => 3", RESERVED) {
  return number_value(round(number_input(call, 0)));
}

REPORTER(abs, "abs", "number", "Outputs the number without its sign.", "print abs -4 ; => 4") {
  return number_value(fabs(number_input(call, 0)));
}

REPORTER(sqrt, "sqrt", "number", "Outputs the square root.", "print sqrt 9 + 16 ; => 5", RESERVED) {
  double number = number_input(call, 0);
  if (number < 0) reject(call, call->inputs[0], "a number that is 0 or more");
  return number_value(sqrt(number));
}

// A small whole power is found by multiplying, so that `power 10 15` is exact.
static double power_of(double base, double exponent) {
  enum { SMALL = 64 };
  if (base != floor(base) || exponent != floor(exponent) || exponent < 0 || exponent > SMALL)
    return maths_power(base, exponent);
  double power = 1;
  for (int i = 0; i < (int)exponent; i++) power *= base;
  return fabs(power) <= WHOLE_MOST ? power : maths_power(base, exponent);
}

REPORTER(power, "power", "base exponent", "Outputs the base raised to the exponent.",
         "print power 2 10 ; => 1024", RESERVED) {
  double base = number_input(call, 0), exponent = number_input(call, 1);
  if (base < 0 && exponent != floor(exponent))
    reject_impossible(call, call->inputs[1], "a whole number, when the base is negative");
  return number_result(call, power_of(base, exponent));
}

REPORTER(exp, "exp", "number", "Outputs e, which is about 2.718, raised to the number.",
         "print exp 0 ; => 1", RESERVED) {
  return number_result(call, maths_exp(number_input(call, 0)));
}

static double positive_input(Call *call) {
  double number = number_input(call, 0);
  if (number <= 0) reject(call, call->inputs[0], "a number above 0");
  return number;
}

REPORTER(ln, "ln", "number", "Outputs the power of e that gives the number.", "print ln 1 ; => 0",
         RESERVED) {
  return number_value(maths_ln(positive_input(call)));
}

REPORTER(log10, "log10", "number", "Outputs the power of 10 that gives the number.",
         "print log10 1000 ; => 3", RESERVED) {
  return number_value(maths_log10(positive_input(call)));
}

// Berkeley Logo gives a fraction here a different error number from a word.
static int64_t bits_input(Call *call, size_t index) {
  double number = number_input(call, index);
  if (number != floor(number)) reject_impossible(call, call->inputs[index], "a whole number");
  return whole_input(call, index);
}

REPORTER(bitand, "bitand", "a? b? ...",
         "Outputs the bits that are set in all of the whole numbers.", "print bitand 12 10 ; => 8",
         RESERVED) {
  int64_t bits = -1;
  for (size_t i = 0; i < call->count; i++) bits &= bits_input(call, i);
  return number_value((double)bits);
}

REPORTER(bitor, "bitor", "a? b? ...", "Outputs the bits that are set in any of the whole numbers.",
         "print bitor 12 10 ; => 14", RESERVED) {
  int64_t bits = 0;
  for (size_t i = 0; i < call->count; i++) bits |= bits_input(call, i);
  return number_value((double)bits);
}

REPORTER(bitxor, "bitxor", "a? b? ...",
         "Outputs the bits that are set in an odd number of the whole numbers.",
         "print bitxor 12 10 ; => 6", RESERVED) {
  int64_t bits = 0;
  for (size_t i = 0; i < call->count; i++) bits ^= bits_input(call, i);
  return number_value((double)bits);
}

REPORTER(bitnot, "bitnot", "number", "Outputs the whole number with every bit flipped.",
         "print bitnot 5 ; => -6", RESERVED) {
  return number_value((double)~bits_input(call, 0));
}

static Value shifted(Call *call, double number) {
  enum { FAR = 1100 };
  double result = ldexp(number, (int)clamp((double)bits_input(call, 1), -FAR, FAR));
  return number_result(call, number < 0 && result > -1 ? -1 : floor(result));
}

REPORTER(ashift, "ashift", "number places",
         "Shifts the bits left, or right if places is negative, keeping the sign.",
         "print ashift -16 -2 ; => -4", RESERVED) {
  return shifted(call, (double)bits_input(call, 0));
}

REPORTER(lshift, "lshift", "number places",
         "Shifts the bits left, or right if places is negative. Going right, a negative number is "
         "taken as 32 bits with no sign.",
         "print lshift 1 10 ; => 1024", RESERVED) {
  int64_t number = bits_input(call, 0);
  return shifted(call, number < 0 && bits_input(call, 1) < 0 ? (uint32_t)number : (double)number);
}

REPORTER(random, "random", "limit (high)",
         "Outputs a whole number by chance, from 0 up to but not including the limit. With two "
         "inputs, it is from the first to the second, both included.",
         "print (random 1 6)", RESERVED) {
  int64_t low = call->count > 1 ? whole_input(call, 0) : 0;
  int64_t high = call->count > 1 ? whole_input(call, 1) : whole_input(call, 0) - 1;
  if (call->count == 1 && count_input(call, 0) == 0) return number_value(0);
  if (high < low) reject(call, call->inputs[1], "a second number that is no less than the first");
  return number_value(
      (double)(low + (int64_t)random_below(&logo_of(call)->random, (uint64_t)(high - low) + 1)));
}

REPORTER(rand, "rand", "low high",
         "Outputs any number between the two by chance, fractions included.", "right rand -10 10") {
  double low = number_input(call, 0);
  return number_result(call, random_between(&logo_of(call)->random, low, number_input(call, 1)));
}

COMMAND(rerandom, "rerandom", "(seed)",
        "Starts the random numbers again, the same each time for one seed.",
        "rerandom make \"a random 1000 rerandom print :a = random 1000 ; => true", RESERVED) {
  logo_of(call)->random = random_seeded(call->count ? (uint64_t)whole_input(call, 0) : 0);
  return NOTHING;
}
