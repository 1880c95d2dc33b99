#include "engine/sources/duckdb/batch_pipe.h"

#include "engine/core/tr.h"
#include "engine/sources/duckdb/c_interface.h"

#include <span>

namespace querent::duck {
namespace {

template <typename T>
void markReleased(T* released)
{
    released->release = nullptr;
}

/// The same buffers, which last until the reader releases them.
ArrowArray lent(const Batch& batch)
{
    ArrowArray array = *batch.array;
    array.private_data = new Batch(batch);
    array.release = [](ArrowArray* released) {
        delete static_cast<Batch*>(released->private_data);
        markReleased(released);
    };
    return array;
}

} // namespace

BatchPipe::BatchPipe(const ArrowSchema& schema, const QString& sql, const std::stop_token& stop)
{
    for (const ArrowSchema* column : std::span(schema.children, schema.n_children)) {
        m_names.push_back('f' + std::to_string(m_names.size()));
        m_formats.emplace_back(column->format);
    }
    m_outcome = std::async(std::launch::async, [this, sql, stop] {
        Status outcome = run(sql, stop);
        close();
        return outcome;
    });
}

BatchPipe::~BatchPipe()
{
    std::ignore = finish();
}

Status BatchPipe::add(const Batch& batch)
{
    constexpr std::size_t mostWaiting = 16;
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_closed || m_waiting.size() < mostWaiting; });
    if (m_closed) {
        lock.unlock();
        return m_outcome.get();
    }
    m_waiting.push_back(batch);
    m_changed.notify_all();
    return Done();
}

Status BatchPipe::finish()
{
    close();
    return m_outcome.get();
}

void BatchPipe::close()
{
    const std::scoped_lock lock(m_mutex);
    m_closed = true;
    m_changed.notify_all();
}

std::optional<Batch> BatchPipe::take()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_closed || !m_waiting.empty(); });
    if (m_waiting.empty())
        return std::nullopt;
    Batch batch = std::move(m_waiting.front());
    m_waiting.pop_front();
    m_changed.notify_all();
    return batch;
}

void BatchPipe::describe(ArrowSchema& schema)
{
    std::vector<ArrowSchema*>& fields = m_fieldLists.emplace_back();
    for (std::size_t at = 0; at < m_formats.size(); ++at)
        fields.push_back(&m_fields.emplace_back(ArrowSchema{.format = m_formats[at].c_str(),
                                                            .name = m_names[at].c_str(),
                                                            .flags = ARROW_FLAG_NULLABLE,
                                                            .release = markReleased}));
    schema = {.format = "+s",
              .name = "",
              .n_children = std::ssize(fields),
              .children = fields.data(),
              .release = markReleased};
}

Status BatchPipe::run(const QString& sql, const std::stop_token& stop)
{
    ArrowArrayStream stream{.get_schema =
                                [](ArrowArrayStream* self, ArrowSchema* schema) {
                                    static_cast<BatchPipe*>(self->private_data)->describe(*schema);
                                    return 0;
                                },
                            .get_next =
                                [](ArrowArrayStream* self, ArrowArray* array) {
                                    const std::optional<Batch> batch =
                                        static_cast<BatchPipe*>(self->private_data)->take();
                                    *array = batch ? lent(*batch) : ArrowArray{};
                                    return 0;
                                },
                            .get_last_error = [](ArrowArrayStream*) { return ""; },
                            .release = markReleased,
                            .private_data = this};
    const Result<Database> database = Database::open();
    Result<Connection> connection = database ? database->connect() : database.error();
    if (!connection)
        return connection.error();
    if (call<"duckdb_arrow_scan", int>(nativeHandle(*connection), static_cast<const char*>("piped"), &stream)
        != 0)
        return Error{Tr::tr("DuckDB gave no reason.")};
    return connection->execute(sql, stop);
}

} // namespace querent::duck
