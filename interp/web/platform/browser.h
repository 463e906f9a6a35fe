// How C and the worker's TypeScript call each other. worker/main.ts defines what is imported,
// and worker/wasm.ts lists what is exported.
#ifndef ELSIE_WEB_PLATFORM_BROWSER_H
#define ELSIE_WEB_PLATFORM_BROWSER_H

#ifdef __wasm__
#define IMPORT(type, name, inputs) \
  __attribute__((import_module("browser"), import_name(#name))) type browser_##name inputs
#define EXPORT(type, name, inputs)                                   \
  __attribute__((export_name(#name), used)) type page_##name inputs; \
  type page_##name inputs
#else // for the linters
#define IMPORT(type, name, inputs) type browser_##name inputs
#define EXPORT(type, name, inputs) \
  type page_##name inputs;         \
  type page_##name inputs
#endif

IMPORT(double, now, (void)); // in seconds since the start of 1970, and never going back

#endif
