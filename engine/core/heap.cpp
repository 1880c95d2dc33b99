#include "engine/core/heap.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

void querent::growHeapInLargeSteps()
{
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 4 << 20);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}
