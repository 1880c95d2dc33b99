#pragma once

namespace querent {

/// By default glibc grows a heap a few pages at a time, and hands the buffers of a file or a query back to
/// the system only to fault them in again for the next. Call this before any thread starts.
void growHeapInLargeSteps();

} // namespace querent
