// Starting a run, resuming it, and the ways in which it waits; see logo.h and host.h.
#include "runtime/loader.h"

static Value start_source(Call *call) {
  return run_source(call, handled_source(call->store, call->inputs[0]));
}

void logo_start(Logo *logo, const Source *source) {
  logo->is_step_held = logo->has_conversed = false;
  machine_start(&logo->machine, start_source, source_handle(source));
}

Outcome logo_resume(Logo *logo, int64_t fuel, Value *left_over) {
  logo->wait.kind = WAIT_NOTHING;
  Outcome outcome = machine_resume(&logo->machine, fuel, left_over);
  if (logo->machine.statement) logo->wait.kind = WAIT_STATEMENT;
  if (outcome != OUTCOME_PAUSED) logo->wait.kind = WAIT_NOTHING;
  return outcome;
}

void logo_interrupt(Logo *logo) {
  logo_store(logo)->interrupt = INTERRUPT_KEY;
  logo_store(logo)->heap.trap = 1;
}

Outcome logo_run(Logo *logo, const Source *source, int64_t fuel, Value *left_over) {
  const Host attended = logo->host;
  logo->host.keyboard = NULL;
  logo->host.has_editor = false;
  logo_start(logo, source);
  Outcome outcome;
  do {
    outcome = logo_resume(logo, fuel, left_over);
    fuel = logo->machine.fuel;
    if (fuel > 0 || outcome != OUTCOME_PAUSED) continue;
    logo_store(logo)->interrupt = INTERRUPT_TIMEOUT;
    logo_store(logo)->heap.trap = 1;
    fuel = 1;
  } while (outcome == OUTCOME_PAUSED);
  logo->host = attended;
  return outcome;
}

void logo_wait_for(Logo *logo, WaitKind kind, const char *text) {
  streams_flush(logo);
  text_free(&logo->wait.text);
  logo->wait = (Wait){.kind = kind};
  text_add(&logo->wait.text, text);
}

static Value after_waiting(Call *call, Value result) {
  (void)call;
  return result;
}

Value wait_for_clock(Call *call, double seconds) {
  Logo *logo = logo_of(call);
  if (logo->session.wait && !logo->simulation.world->ticking)
    logo->session.wait(logo->session.data, seconds);
  if (!logo->host.is_watched || logo->streams.capture || seconds <= 0) return NOTHING;
  logo_wait_for(logo, WAIT_CLOCK, "");
  logo->wait.seconds = seconds;
  return pause_then(call, after_waiting);
}

// A step that is held comes here twice: before the pause, and after it.
bool logo_announce_step(Logo *logo) {
  if (!logo->is_step_held && logo->session.step) logo->session.step(logo->session.data);
  logo->is_step_held =
      !logo->is_step_held && logo->host.holds_step && logo->host.holds_step(logo->host.data);
  if (logo->is_step_held) logo->wait.kind = WAIT_STEP;
  return !logo->is_step_held;
}
