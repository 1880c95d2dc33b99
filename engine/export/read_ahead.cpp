#include "engine/export/read_ahead.h"

#include <future>

namespace querent {

Status streamReadingAhead(const Source& source, const QString& sql,
                          const std::function<Status(const ResultTable&)>& read, const std::stop_token& stop,
                          const ArrowReader& readArrow)
{
    // Freeing a batch's texts on the thread that made them is several times as quick.
    ResultTable held;
    std::future<Status> reading;
    const auto finishReading = [&] { return reading.valid() ? reading.get() : Done(); };
    const auto handOver = [&](ResultTable batch) {
        Status earlier = finishReading();
        std::swap(held, batch);
        if (earlier)
            reading = std::async(std::launch::async, std::cref(read), std::cref(held));
        return earlier;
    };
    RowSink rows(noLimits, handOver, readArrow);
    const Status fetched = rows.drain(source.fetch(sql, rows, stop));
    const Status last = finishReading();
    return fetched ? last : fetched;
}

} // namespace querent
