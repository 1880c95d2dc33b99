#include "engine/workspace/collectors.h"

#include "engine/core/keychain.h"
#include "engine/core/tr.h"
#include "engine/workspace/export/opik.h"
#include "engine/workspace/export/otlp.h"
#include "engine/workspace/store/secrets.h"
#include "engine/workspace/store/trace_rows.h"

#include <QLocale>
#include <QLockFile>
#include <QUrl>

namespace querent {
namespace {

using outgoing::Delivery;
using outgoing::Parcels;

constexpr auto problemSetting = "collector problem";
/// The outbox names a collector by the setting that holds its URL.
constexpr std::array collectorSettings{std::pair("otlp", &Collectors::otlpUrl),
                                       std::pair("opik", &Collectors::opikUrl),
                                       std::pair("opik workspace", &Collectors::opikWorkspace),
                                       std::pair("opik project", &Collectors::opikProject)};

Status checkCollectors(const Collectors& collectors)
{
    for (const QString& text : {collectors.otlpUrl, collectors.opikUrl}) {
        const QUrl url(text, QUrl::StrictMode);
        if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
            return Error{Tr::tr("A collector's URL cannot hold a login or a query. Keys go in "
                                "OTEL_EXPORTER_OTLP_HEADERS and OPIK_API_KEY.")};
        if (!text.isEmpty() && (url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")))
            return Error{Tr::tr("A collector's URL starts with http:// or https:// and names a host.")};
    }
    const QString names = collectors.opikWorkspace + collectors.opikProject;
    if (collectors.opikProject.isEmpty() || !std::ranges::all_of(names, [](QChar c) { return c.isPrint(); }))
        return Error{Tr::tr("Opik needs a project, and names of one line.")};
    return Done();
}

Result<Parcels> waitingParcels(Workspace& workspace, const QString& collector, qint64 queuedBy, qint64 most)
{
    const auto ids = workspace.database().all(
        "SELECT id FROM outbox JOIN traces USING (at) WHERE collector = ? AND queued_at <= ? LIMIT ?",
        {collector, queuedBy, most}, &store::Row::text);
    if (!ids)
        return ids.error();
    outgoing::Gate gate(workspace);
    Parcels parcels;
    for (const QString& id : *ids) {
        Result<StoredTrace> trace = gate.load(id);
        if (!trace)
            return trace.error();
        parcels.push_back({.trace = std::move(*trace)});
    }
    return parcels;
}

Result<int> takeOut(Workspace& workspace, const QString& collector, qint64 queuedBy, const Parcels& parcels)
{
    QStringList ids;
    for (const outgoing::Parcel& parcel : parcels)
        ids << parcel.trace.id;
    return workspace.database().change("DELETE FROM outbox WHERE collector = ? AND queued_at <= ? AND at IN "
                                       "(SELECT at FROM traces WHERE id IN (SELECT value FROM json_each(?)))",
                                       {collector, queuedBy, store::packed(ids)});
}

/// Holds the time before which a collector wants nothing, so that every process keeps to it.
QString restSetting(const QString& collector)
{
    return collector + " rests until";
}

Delivery deliverUnlessResting(Workspace& workspace, const QString& collector,
                              const std::function<Delivery()>& deliver)
{
    const Result<QDateTime> until = workspace.database().read<QDateTime>([&](store::Connection& db) {
        return QDateTime::fromMSecsSinceEpoch(setting(db, restSetting(collector)).toLongLong());
    });
    if (until && *until > QDateTime::currentDateTime())
        return outgoing::Refusal{{Tr::tr("A collector is busy, and asked for no traces before %1.")
                                      .arg(QLocale().toString(*until, QLocale::ShortFormat))}};
    Delivery refused = deliver();
    if (!refused || !refused->notBefore.isValid())
        return refused;
    const Status noted = workspace.database().write([&](store::Connection& db) {
        setSetting(db, restSetting(collector), QString::number(refused->notBefore.toMSecsSinceEpoch()));
        return Done();
    });
    return noted ? refused : outgoing::Refusal{noted.error()};
}

/// A batch that is refused for its content is halved, until only the trace at fault is dropped.
Result<int> emptyOutbox(Workspace& workspace, const QString& collector,
                        const std::function<Delivery(const Parcels&)>& deliver)
{
    using enum outgoing::Refusal::Kind;
    const qint64 started = store::stampNow();
    std::optional<Error> loss;
    int sent = 0;
    for (qint64 most = outgoing::parcelsPerRequest;;) {
        const Result<Parcels> parcels = waitingParcels(workspace, collector, started, most);
        if (!parcels)
            return parcels.error();
        if (parcels->empty())
            return loss ? Result<int>(*loss) : sent;
        const Delivery refused =
            deliverUnlessResting(workspace, collector, [&] { return deliver(*parcels); });
        if (refused && refused->kind == ForNow)
            return refused->error;
        if (refused && refused->kind == OfContent && parcels->size() > 1) {
            most = std::ssize(*parcels) / 2;
            continue;
        }
        Result<int> removed = takeOut(workspace, collector, started, *parcels);
        if (!removed)
            return removed;
        if (refused)
            loss = refused->error;
        sent += *removed;
        most = std::min<qint64>(2 * most, outgoing::parcelsPerRequest);
    }
}

/// One collector that is down does not hold up the other.
Result<int> emptyOutboxes(Workspace& workspace, const Collectors& collectors, const std::stop_token& stop)
{
    const Result<int> toOtlp = emptyOutbox(workspace, "otlp", [&](const Parcels& parcels) {
        return outgoing::sendOtlp(collectors.otlpUrl, parcels, stop);
    });
    const Result<int> toOpik = emptyOutbox(workspace, "opik", [&](const Parcels& parcels) {
        return outgoing::Opik(collectors, stop).sendTraces(parcels);
    });
    return !toOtlp ? toOtlp : !toOpik ? toOpik : *toOtlp + *toOpik;
}

} // namespace

Result<CollectorState> collectorState(Workspace& workspace)
{
    return workspace.database().read<CollectorState>([](store::Connection& db) {
        CollectorState state{.problem = setting(db, problemSetting)};
        state.waiting =
            static_cast<int>(db.one("SELECT count(*) FROM outbox", {}, &store::Row::integer).value_or(0));
        for (const auto& [name, member] : collectorSettings) {
            if (const QString value = setting(db, name); !value.isEmpty())
                state.collectors.*member = value;
        }
        return state;
    });
}

Status setCollectors(Workspace& workspace, const Collectors& collectors)
{
    if (const Status sound = checkCollectors(collectors); !sound)
        return sound;
    return workspace.database().write([&](store::Connection& db) {
        for (const auto& [name, member] : collectorSettings) {
            if (setting(db, name) != collectors.*member)
                setSetting(db, restSetting(name), {});
            setSetting(db, name, collectors.*member);
        }
        setSetting(db, problemSetting, {});
        db.run("DELETE FROM outbox WHERE collector IN (SELECT name FROM settings WHERE value = '')");
        return Done();
    });
}

Status storeOpikKey(const QString& key)
{
    return storeSecret(outgoing::Opik::secretName, key);
}

Result<int> sendWaitingTraces(Workspace& workspace, const std::stop_token& stop)
{
    QLockFile sending(store::Database::folder() + "/sending.lock");
    sending.setStaleLockTime(0);
    if (!sending.tryLock(1000))
        return Error{Tr::tr("Another process is sending the traces, or the workspace is read-only.")};
    // Traces that came meanwhile are sent too, for their own processes found the lock taken.
    for (int sent = 0;;) {
        const Result<CollectorState> state = collectorState(workspace);
        const Result<int> more = state ? emptyOutboxes(workspace, state->collectors, stop) : state.error();
        if (more && *more > 0) {
            sent += *more;
            continue;
        }
        const QString problem = more || stop.stop_requested() ? QString() : more.error().message;
        const Status noted = workspace.database().write([&](store::Connection& db) {
            setSetting(db, problemSetting, store::withoutSecrets(problem));
            return Done();
        });
        return !more ? more : noted ? Result<int>(sent) : noted.error();
    }
}

} // namespace querent
