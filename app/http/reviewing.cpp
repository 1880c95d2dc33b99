#include "app/http/api.h"
#include "charts/chart_image.h"
#include "engine/core/json.h"
#include "engine/core/tr.h"
#include "engine/export/answer_document.h"
#include "engine/workspace/feedback.h"
#include "engine/workspace/keys.h"

namespace querent::http {
namespace {

/// A trace holds whatever its answer showed, and that may have been in the window.
std::optional<Reply> refuseWhereColumnsAreHidden(service::ServedSource& source, const std::stop_token& stop)
{
    const Result<service::Snapshot> data = source.snapshot(stop);
    if (!data)
        return refusal(ServerError, data.error().message);
    if (data->hidesColumns())
        return refusal(Forbidden, Tr::tr("This source has hidden columns, so its traces are not shared."));
    return std::nullopt;
}

} // namespace

Reply Api::listTraces(const Checked& request)
{
    if (const std::optional<Reply> refused =
            refuseWhereColumnsAreHidden(*request.source, request.incoming.stop))
        return *refused;
    const QJsonObject& input = request.input;
    const auto traces = findTraces(
        m_workspace, {.text = input["search"].toString(),
                      .sourceKey = request.source->key(),
                      .conversation = request.source->storedConversation(input["conversation"].toString()),
                      .status = fromKey<Answer::Status>(input["status"].toString()),
                      .olderThan = input["before"].toString(),
                      .most = input["limit"].toInt(50)});
    if (!traces)
        return refusal(ServerError, traces.error().message);
    return {.body = json::object({{"traces", json::array(*traces, traceSummaryJson)}})};
}

Reply Api::showTrace(const Checked& request)
{
    return refuseWhereColumnsAreHidden(*request.source, request.incoming.stop)
        .value_or(Reply{.body = traceJson(request.trace)});
}

Reply Api::chart(const Checked& request)
{
    const Result<Answer> answer = request.source->answerAgain(request.trace.id, request.incoming.stop);
    if (!answer)
        return refusal(ServerError, answer.error().message);
    if (!answer->table)
        return refusal(Conflict, Tr::tr("There is no result to draw. %1").arg(answer->message));
    const QByteArray ending = request.input["format"].toString("png").toLatin1();
    const Result<QByteArray> image =
        chartImage(pictureOf(*answer), *imageFormatOf("chart." + ending), {}, request.incoming.stop);
    if (!image)
        return refusal(ServerError, image.error().message);
    return {Ok, *image,
            ending == "png"   ? "image/png"
            : ending == "svg" ? "image/svg+xml"
                              : "application/pdf"};
}

Reply Api::feedback(const Checked& request)
{
    const Status given =
        giveFeedback(m_workspace, request.trace.id,
                     {.rating = fromKey<Rating>(request.input["rating"].toString()).value_or(Rating::None),
                      .note = request.input["note"].toString(),
                      .correctedSql = request.input["corrected_sql"].toString()});
    return given ? Reply{NoContent} : refusal(ServerError, given.error().message);
}

} // namespace querent::http
