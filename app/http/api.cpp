#include "app/http/api.h"

#include "engine/core/tr.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

namespace querent::http {
namespace {

constexpr qint64 mostJsonBytes = 1 << 20;
constexpr qint64 mostUploadBytes = 1 << 30;

QJsonObject openApiDescription()
{
    QJsonObject description = service::apiDescription("openapi");
    QJsonObject info = description["info"].toObject();
    info["version"] = QUERENT_VERSION;
    description["info"] = info;
    return description;
}

/// What an operation takes, as the description says.
struct Expected {
    Expected(const QJsonValue& operation, const QJsonValue& sharedParameters)
        : body(operation["requestBody"]["content"]["application/json"]["schema"].toObject()),
          takesFile(operation["requestBody"].isObject() && body.isEmpty())
    {
        for (QJsonValue parameter : operation["parameters"].toArray()) {
            if (const QString link = parameter[u"$ref"].toString(); !link.isEmpty())
                parameter = sharedParameters[link.section('/', -1)];
            if (parameter[u"in"] == "query")
                parameters[parameter[u"name"].toString()] = parameter[u"schema"];
        }
    }

    bool takes(const QString& name) const
    {
        return parameters.contains(name) || body["properties"][name].isObject();
    }

    QJsonObject body;
    QJsonObject parameters;
    bool takesFile;
};

Result<QJsonObject> readParameters(QJsonObject given, const QJsonObject& expected)
{
    for (const QString& name : given.keys()) {
        bool isNumber = false;
        const qint64 number = given[name].toString().toLongLong(&isNumber);
        if (isNumber && expected[name]["type"] == "integer")
            given[name] = number;
    }
    const Status fits = service::checkMembers(given, {{"properties", expected}});
    return fits ? Result<QJsonObject>(given) : fits.error();
}

Result<QJsonObject> withMembers(QJsonObject input, const QByteArray& body, const QJsonObject& expected)
{
    QJsonParseError fault;
    const QJsonDocument json = QJsonDocument::fromJson(body, &fault);
    if (json.isNull())
        return Error{
            Tr::tr("The body is not JSON: %1 at byte %2.").arg(fault.errorString()).arg(fault.offset)};
    if (!json.isObject())
        return Error{Tr::tr("The body must be a JSON object.")};
    const QJsonObject members = json.object();
    if (const Status fits = service::checkMembers(members, expected); !fits)
        return fits.error();
    for (const QString& name : members.keys())
        input[name] = members[name];
    return input;
}

} // namespace

Api::Api(Workspace& workspace, const DatasetHandle& dataset, AskOptions options)
    : m_workspace(workspace), m_options(std::move(options)), m_description(openApiDescription())
{
    if (dataset)
        m_source = std::make_shared<service::ServedSource>(workspace, Channel::Http, dataset, m_options);
}

std::vector<Route> Api::routes()
{
    return {
        route("POST", "/query", &Api::query),
        route("GET", "/schema", &Api::schema),
        route("POST", "/validate-sql", &Api::validateSql),
        route("POST", "/uploads", &Api::upload),
        route("DELETE", "/uploads/{id}", &Api::deleteUpload),
        route("GET", "/traces", &Api::listTraces),
        route("GET", "/traces/{id}", &Api::showTrace),
        route("GET", "/traces/{id}/chart", &Api::chart),
        route("POST", "/traces/{id}/feedback", &Api::feedback),
        route("GET", "/health", &Api::health),
        route("GET", "/openapi.json", &Api::describe),
    };
}

Route Api::route(const QByteArray& method, const QString& path, Operation operation)
{
    const Expected expected(m_description["paths"][path][QString(method.toLower())],
                            m_description["components"]["parameters"]);
    const bool takesJson = !expected.body.isEmpty();
    const auto respond = [=, this](const Incoming& incoming) {
        QBuffer body;
        body.open(QIODevice::WriteOnly);
        if (const std::optional<Reply> refused = takesJson ? incoming.readBody(body, nullptr) : std::nullopt)
            return *refused;
        Result<QJsonObject> input = readParameters(incoming.parameters, expected.parameters);
        if (input && takesJson)
            input = withMembers(*input, body.data(), expected.body);
        if (!input)
            return refusal(BadRequest, input.error().message);
        Checked request{incoming, *input};
        const std::optional<Reply> missing =
            findSubject(request, expected.takes("source"), path.startsWith("/traces/"));
        return missing ? *missing : (this->*operation)(request);
    };
    return {method, path, respond, takesJson ? mostJsonBytes : expected.takesFile ? mostUploadBytes : 0};
}

std::optional<Reply> Api::findSubject(Checked& request, bool takesSource, bool isAboutTrace)
{
    if (!takesSource)
        return std::nullopt;
    request.source = m_source;
    if (const QJsonValue id = request.input.value("source"); id.isString()) {
        const std::shared_ptr<Upload> upload = m_uploads.find(id.toString());
        if (!upload)
            return refusal(NotFound, Tr::tr("“source” must be an id that POST /uploads gave."));
        request.source = {upload, &*upload->source};
    }
    if (!request.source)
        return refusal(
            BadRequest,
            Tr::tr("The server has no source of its own. Upload a file, and give its id as “source”."));
    if (!isAboutTrace)
        return std::nullopt;
    // The workspace also holds traces about sources that are not served.
    Result<StoredTrace> trace = loadTrace(m_workspace, request.incoming.id);
    if (!trace || trace->sourceKey != request.source->key())
        return refusal(NotFound, Tr::tr("This source has no such trace."));
    request.trace = std::move(*trace);
    return std::nullopt;
}

Reply Api::health(const Checked&)
{
    return {.body = R"({"status":"ok","version":")" QUERENT_VERSION R"("})"};
}

Reply Api::describe(const Checked&)
{
    return {.body = QJsonDocument(m_description).toJson()};
}

} // namespace querent::http
