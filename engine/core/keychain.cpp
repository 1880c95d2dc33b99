#include "engine/core/keychain.h"

#include "engine/core/tr.h"

#include <QThread>
#include <qt6keychain/keychain.h>

#include <condition_variable>
#include <mutex>
#include <optional>

namespace querent {
namespace {

/// QtKeychain queues all jobs in one object, so they must share a thread, and one that has an event loop.
QObject* keychainThreadContext()
{
    static QThread* const thread = new QThread;
    static QObject* const context = [] {
        auto* object = new QObject;
        object->moveToThread(thread);
        thread->start();
        qAddPostRoutine([] {
            thread->quit();
            thread->wait();
        });
        return object;
    }();
    return context;
}

struct KeychainOutcome {
    std::mutex mutex;
    std::condition_variable_any arrived;
    std::optional<Result<QString>> result;
};

Result<QString> resultOf(const QKeychain::Job* job)
{
    if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound)
        return Error{Tr::tr("The system keychain is missing or locked (%1).").arg(job->errorString())};
    const auto* reading = qobject_cast<const QKeychain::ReadPasswordJob*>(job);
    return reading ? reading->textData() : QString();
}

template <typename Job>
Result<QString> runKeychainJob(const QString& name, const QString& secret, const std::stop_token& stop)
{
    const auto outcome = std::make_shared<KeychainOutcome>();
    QMetaObject::invokeMethod(keychainThreadContext(), [=] {
        auto* job = new Job("Querent");
        job->setKey(name);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(secret);
        QObject::connect(job, &Job::finished, [job, outcome] {
            const std::scoped_lock lock(outcome->mutex);
            outcome->result = resultOf(job);
            outcome->arrived.notify_one();
        });
        job->start();
    });
    std::unique_lock lock(outcome->mutex);
    if (!outcome->arrived.wait(lock, stop, [&] { return outcome->result.has_value(); }))
        return Error{Tr::tr("Cancelled."), Error::Kind::Cancelled};
    return *outcome->result;
}

} // namespace

Result<QString> readSecret(const QString& name, const std::stop_token& stop)
{
    return runKeychainJob<QKeychain::ReadPasswordJob>(name, {}, stop);
}

Status storeSecret(const QString& name, const QString& secret, const std::stop_token& stop)
{
    const auto stored = runKeychainJob<QKeychain::WritePasswordJob>(name, secret, stop);
    return stored ? Status(Done()) : stored.error();
}

Status forgetSecret(const QString& name, const std::stop_token& stop)
{
    const auto forgotten = runKeychainJob<QKeychain::DeletePasswordJob>(name, {}, stop);
    return forgotten ? Status(Done()) : forgotten.error();
}

} // namespace querent
