#pragma once

#include "app/http/exchange.h"
#include "app/http/uploads.h"

namespace querent::http {

/// The operations of resources/api/openapi.json, which also says what their inputs must look like.
class Api {
public:
    /// `dataset` is what requests are about unless they name an upload. It may be null.
    Api(Workspace& workspace, const DatasetHandle& dataset, AskOptions options);

    /// Keep this alive while they are served.
    std::vector<Route> routes();

private:
    /// A request with its input checked and its source found.
    struct Checked {
        const Incoming& incoming;
        /// The members of its body and the parameters of its URL.
        QJsonObject input;
        /// Set where the operation takes a "source".
        std::shared_ptr<service::ServedSource> source;
        /// Set where the operation is about a trace.
        StoredTrace trace;
    };
    using Operation = Reply (Api::*)(const Checked&);

    Route route(const QByteArray& method, const QString& path, Operation operation);
    std::optional<Reply> findSubject(Checked& request, bool takesSource, bool isAboutTrace);

    Reply query(const Checked& request);
    Reply schema(const Checked& request);
    Reply validateSql(const Checked& request);
    Reply upload(const Checked& request);
    Reply deleteUpload(const Checked& request);
    Reply listTraces(const Checked& request);
    Reply showTrace(const Checked& request);
    Reply chart(const Checked& request);
    Reply feedback(const Checked& request);
    Reply health(const Checked& request);
    Reply describe(const Checked& request);

    Workspace& m_workspace;
    const AskOptions m_options;
    const QJsonObject m_description;
    std::shared_ptr<service::ServedSource> m_source;
    Uploads m_uploads;
};

} // namespace querent::http
