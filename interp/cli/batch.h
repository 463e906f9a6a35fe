// Runs numbered jobs in child processes, several at once, and hands back their results in order.
// Nothing that one job does, even a crash, can spoil another.
#ifndef ELSIE_CLI_BATCH_H
#define ELSIE_CLI_BATCH_H

#include "base/text.h"

typedef struct {
  size_t count;
  size_t at_once;      // 0 for the number of processors
  double most_seconds; // of processor time for each job, after which it is killed; 0 for no limit
  void *data;          // the first input of each function

  // In the child: does a job, and adds its result, which may be any bytes. False if it was
  // interrupted.
  bool (*work)(void *data, size_t job, Text *result);

  // In the parent. `result` is NULL if the child died or could not be started. False ends the
  // batch.
  bool (*take)(void *data, size_t job, const Text *result);
} Batch;

// False if it was ended early. After Ctrl-C, the jobs that had finished are still taken.
bool batch_run(const Batch *batch);

#endif
