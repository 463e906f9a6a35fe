// Variables and property lists.
#include "data/properties.h"
#include "diagnose/messages.h"
#include "words/declare.h"
#include "words/workspace/printout.h"

#define TOPIC "variables"

static void trace_assignment(Call *call, const Name *name) {
  if (!name->flags[FLAG_TRACED][ASPECT_VARIABLE]) return;
  Printout out = printout_start(call->store);
  write_variable(out, name);
  printout_show(logo_of(call), out);
}

COMMAND(make, "make", "name value",
        "Gives a variable a value. If no running procedure has one of that name, it is global.",
        "make \"size 50 print :size ; => 50", RESERVED) {
  Name *name = name_input(call, 0);
  if (name_hides_accessor(name) && strcmp(call_name(call), "default") != 0)
    logo_note(logo_of(call), HIDDEN_ACCESSOR_TEXT ". " HIDDEN_ACCESSOR_CURE, name->key, name->key);
  name->value = call->inputs[1];
  trace_assignment(call, name);
  return NOTHING;
}

COMMAND(localmake, "localmake", "name value", "Makes a variable local, and gives it a value.",
        "to half :n localmake \"h :n / 2 output :h end\nprint half 9 ; => 4.5") {
  Name *name = name_input(call, 0);
  make_local(call, name, call->inputs[1]);
  trace_assignment(call, name);
  return NOTHING;
}

// The parser calls these two for a name that may be either a variable or a built-in word; see
// compile/name_clashes.h. The first input is that name.

REPORTER(get_or_call, "get.or.call", "name", NULL, NULL) {
  Value word = call->inputs[0], value = name_input(call, 0)->value;
  if (!is_absent(value)) return value;
  call_drop_to(call, 0);
  return run_template(call, word);
}

COMMAND(set_or_call, "set.or.call", "name value", NULL, NULL) {
  Value word = call->inputs[0];
  Name *variable = name_public(call->store, name_input(call, 0)->key + strlen("set"));
  if (!same(variable->value, NOTHING)) {
    variable->value = call->inputs[1];
    return NOTHING;
  }
  call->inputs[0] = call->inputs[1];
  call_drop_to(call, 1);
  return run_template(call, word);
}

// Each input is a name or a list of names.
static Value for_each_name(Call *call, void (*act)(Call *, Name *)) {
  for (size_t i = 0; i < call->count; i++) {
    LIST_EACH (cell, call->store,
               is_list(call->inputs[i]) ? call->inputs[i] : LIST(call->store, call->inputs[i])) {
      if (!is_word(cell->first))
        reject(call, cell->first, "names, such as \"size or [width height]");
      act(call, name_of(call->store, cell->first));
    }
  }
  return NOTHING;
}

static void declare_local(Call *call, Name *name) { make_local(call, name, UNSET); }

static void declare_global(Call *call, Name *name) {
  (void)call;
  if (same(name->value, NOTHING)) name->value = UNSET;
}

COMMAND(local, "local", "names ...",
        "Gives the running procedure variables of its own, with no values yet. The procedures that "
        "it calls see them too.",
        "to try local \"x make \"x 2 end\nmake \"x 1 try print :x ; => 1", RESERVED) {
  return for_each_name(call, declare_local);
}

COMMAND(global, "global", "names ...",
        "Declares variables, so that setname can set each and its bare name can get it.",
        "global \"score setscore 3 print score ; => 3", RESERVED) {
  return for_each_name(call, declare_global);
}

static const Name *known_name(Call *call) {
  if (!is_word(call->inputs[0])) name_input(call, 0);
  return name_find(call->store, call->inputs[0]);
}

REPORTER(thing, "thing", "name", "Outputs a variable's value. :size is short for thing \"size.",
         "make \"n1 5 print thing word \"n 1 ; => 5", RESERVED) {
  const Name *name = known_name(call);
  if (name && !is_absent(name->value)) return name->value;
  mistake_no_value(call->store, call->inputs[0]);
  error_throw(&call->store->error);
}

REPORTER(namep, "namep name?", "name", "Is there a variable of that name, with a value?",
         "print namep \"nothing ; => false", RESERVED) {
  const Name *name = known_name(call);
  return truth_result(call, name && !is_absent(name->value));
}

static Pair *properties_of(Call *call) {
  const Name *name = known_name(call);
  return name ? as_pair(name->properties) : NULL;
}

COMMAND(pprop, "pprop", "name property value",
        "Puts a property, with its value, on the property list of that name.",
        "pprop \"cat \"legs 4 print gprop \"cat \"legs ; => 4", RESERVED) {
  Name *name = name_input(call, 0);
  const Pair *cell = properties_put(call->store, name, call->inputs[1], call->inputs[2]);
  if (name->flags[FLAG_TRACED][ASPECT_PROPERTIES]) {
    Printout out = printout_start(call->store);
    write_property(out, name, cell);
    printout_show(logo_of(call), out);
  }
  return NOTHING;
}

REPORTER(gprop, "gprop", "name property", "Outputs a property's value, or [] if it has none.",
         "show gprop \"cat \"wings ; => []", RESERVED) {
  const Name *name = known_name(call);
  const Pair *found = name ? properties_find(call->store, name, call->inputs[1]) : NULL;
  return found ? found->rest->first : EMPTY_LIST;
}

COMMAND(remprop, "remprop", "name property", "Takes a property off its list.",
        "pprop \"cat \"legs 4 remprop \"cat \"legs show plist \"cat ; => []", RESERVED) {
  properties_remove(call->store, name_input(call, 0), call->inputs[1]);
  return NOTHING;
}

REPORTER(plist, "plist", "name",
         "Outputs a copy of a property list: each property, and then its value.",
         "pprop \"cat \"legs 4 show plist \"cat ; => [legs 4]", RESERVED) {
  return list_reversed(call->store, list_reversed(call->store, list_value(properties_of(call))));
}

REPORTER(plistp, "plistp plist?", "name", "Does that name have any properties?",
         "print plistp \"cat ; => false", RESERVED) {
  return truth_result(call, properties_of(call) != NULL);
}
