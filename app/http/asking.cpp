#include "app/http/api.h"
#include "app/service/answer_json.h"
#include "app/service/hidden_columns.h"
#include "app/service/schema_json.h"

namespace querent::http {

Reply Api::query(const Checked& request)
{
    const Result<service::Query> query = service::readQuery(request.input);
    if (!query)
        return refusal(BadRequest, query.error().message);
    const auto answer = [source = request.source, query = *query, stop = request.incoming.stop,
                         withTrace = request.input["trace"].toBool()](const SpanListener& listener) {
        return service::answerJson(source->ask(query, listener, stop), withTrace);
    };
    if (!request.input["stream"].toBool(request.incoming.wantsEvents))
        return {.body = answer({})};
    return {.events = [answer](const SendEvent& send) {
        send("answer", answer([&](const Span& span) { send("node", service::spanJson(span)); }));
    }};
}

Reply Api::schema(const Checked& request)
{
    const Result<service::Snapshot> data = request.source->snapshot(request.incoming.stop);
    return data ? Reply{.body = service::schemaJson(*data->dataset, data->filter)}
                : refusal(ServerError, data.error().message);
}

Reply Api::validateSql(const Checked& request)
{
    const Result<service::Snapshot> data = request.source->snapshot(request.incoming.stop);
    if (!data)
        return refusal(ServerError, data.error().message);
    const QString sql = request.input["sql"].toString();
    return {.body = service::verdictJson(service::confine(*data, sql, request.incoming.stop).verdict)};
}

} // namespace querent::http
