/* A stand-in NVML with several cards and a scripted load. Each call reads the file that STANDIN_LOAD names:
     card UUID BUSY USED_MIB TOTAL_MIB     or `slice`, for a MIG slice of the card above. -1 is not supported
     process PID MIB BUSY                  on the device above. -1 is not available
     refused STATUS                        a card whose handle cannot be had
     hang                                  no call returns */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { INVALID = 2, NOT_SUPPORTED = 3, NOT_FOUND = 6, INSUFFICIENT_SIZE = 7, MOST = 16 };
typedef struct { int pid, mib, busy; } Process;
typedef struct { char uuid[96]; int slice, refused, busy, used, total, count; Process processes[MOST]; } Device;
typedef struct { unsigned pid; unsigned long long memory; unsigned gpu_instance, compute_instance; } Listed;
typedef struct { unsigned pid; unsigned long long time; unsigned sm, memory, encoder, decoder; } Share;
static Device devices[MOST + 1];
static int count;

static void load(void) {
  char line[200], kind[16];
  FILE *file = fopen(getenv("STANDIN_LOAD"), "r");
  memset(devices, 0, sizeof devices);
  for (count = 0; fgets(line, sizeof line, file);) {
    Device *next = devices + count;
    Process p;
    while (strncmp(line, "hang", 4) == 0) sleep(1);
    if (sscanf(line, "process %d %d %d", &p.pid, &p.mib, &p.busy) == 3) next[-1].processes[next[-1].count++] = p;
    else if (sscanf(line, "refused %d", &next->refused) == 1) count++;
    else if (sscanf(line, "%15s %95s %d %d %d", kind, next->uuid, &next->busy, &next->used, &next->total) == 5)
      devices[count++].slice = kind[0] == 's';
  }
  fclose(file);
}

int nvmlInitWithFlags(unsigned flags) { load(); return 0; }
int nvmlSystemGetDriverVersion(char *s, unsigned n) { snprintf(s, n, "570.133.07"); return 0; }
int nvmlDeviceGetCudaComputeCapability(Device *d, int *major, int *minor) { *major = 8; *minor = 0; return 0; }
int nvmlDeviceGetUUID(Device *d, char *s, unsigned n) { snprintf(s, n, "%s", d->uuid); return 0; }
int nvmlDeviceGetName(Device *d, char *s, unsigned n) {
  snprintf(s, n, strstr(d->uuid, "garbled") ? "\xf8\x95" : "NVIDIA A100");
  return 0;
}
int nvmlDeviceGetCount_v2(unsigned *n) {
  for (int i = *n = 0; i < count; i++) *n += !devices[i].slice;
  return 0;
}
int nvmlDeviceGetHandleByIndex_v2(unsigned index, Device **d) {
  for (*d = devices; *d < devices + count; ++*d)
    if (!(*d)->slice && index-- == 0) return (*d)->refused;
  return INVALID;
}
int nvmlDeviceGetMaxMigDeviceCount(Device *d, unsigned *n) { *n = 7; return 0; }
int nvmlDeviceGetMigDeviceHandleByIndex(Device *d, unsigned index, Device **slice) {
  for (*slice = d + 1; (*slice)->slice; ++*slice)
    if (index-- == 0) return 0;
  return NOT_FOUND;
}
/* The first call of a sample, so that the others see the same moment. */
int nvmlDeviceGetUtilizationRates(Device *d, unsigned *rates) {
  load();
  rates[0] = rates[1] = d->busy;
  return d->busy < 0 ? NOT_SUPPORTED : 0;
}
int nvmlDeviceGetMemoryInfo(Device *d, unsigned long long *m) {
  m[0] = (unsigned long long)d->total << 20;
  m[2] = (unsigned long long)d->used << 20;
  m[1] = m[0] - m[2];
  return d->total < 0 ? NOT_SUPPORTED : 0;
}
int nvmlDeviceGetComputeRunningProcesses_v3(Device *d, unsigned *n, Listed *listed) {
  unsigned room = *n;
  if ((*n = d->count) > room) return INSUFFICIENT_SIZE;
  for (Process *p = d->processes; p < d->processes + d->count; p++)
    *listed++ = (Listed){p->pid, p->mib < 0 ? -1ull : (unsigned long long)p->mib << 20};
  return 0;
}
int nvmlDeviceGetProcessUtilization(Device *d, Share *shares, unsigned *n, unsigned long long since) {
  if (d->count && d->processes[0].busy < 0) return NOT_SUPPORTED;
  if (!shares) return (*n = d->count) ? INSUFFICIENT_SIZE : NOT_FOUND;
  *n = 0;
  for (Process *p = d->processes; p < d->processes + d->count; p++)
    if (p->busy) shares[(*n)++] = (Share){p->pid, since + 1, p->busy};
  return 0;
}
