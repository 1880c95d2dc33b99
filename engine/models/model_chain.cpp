#include "engine/models/model_chain.h"

#include "engine/core/tr.h"
#include "engine/models/hosted/hosted_model.h"
#include "engine/models/local/local_model.h"
#include "engine/models/local/offered_models.h"

namespace querent {
namespace {

/// A stored choice that cannot be used just now. It keeps its place, so that its fallbacks get their turn.
class UnusableModel : public Model {
public:
    UnusableModel(QString name, QString reason) : m_name(std::move(name)), m_reason(std::move(reason)) {}

    ModelTraits traits() const override { return {.name = m_name, .contextTokens = 8192}; }

    ModelReply respond(const ModelRequest& /*request*/, const std::stop_token& /*stop*/) const override
    {
        return {.failure = ModelFailure{ModelFailure::Kind::NotSetUp, m_reason}};
    }

private:
    QString m_name;
    QString m_reason;
};

/// What "local" stands for; empty if there is no local model.
QString usualLocalModel()
{
    if (QString chosen = qEnvironmentVariable("QUERENT_LOCAL_MODEL"); !chosen.isEmpty())
        return chosen;
    if (const auto settings = loadModelSettings(); settings && settings->sqlModel.startsWith("local:"))
        return settings->sqlModel.section(':', 1);
    QString largest;
    for (const OfferedModel& model : offeredModels()) {
        if (isDownloaded(model.file))
            largest = model.name;
    }
    return largest;
}

Result<ModelChain> storedModels(ModelJob job)
{
    const auto settings = loadModelSettings();
    if (!settings)
        return settings.error();
    ModelChain chain;
    for (const QString& name : storedModelNames(*settings, job)) {
        const auto model = modelNamed(name);
        chain.push_back(model ? *model : std::make_shared<UnusableModel>(name, model.error().message));
    }
    return chain;
}

/// A file's name gets its whole path, so that the choice holds in any folder.
Result<QString> nameToStore(const QString& name)
{
    if (name == "auto")
        return QString();
    const auto model = modelNamed(name);
    if (!model)
        return model.error();
    return *model ? (*model)->traits().name : name;
}

} // namespace

Result<std::shared_ptr<const Model>> modelNamed(const QString& name)
{
    if (name == "none")
        return std::shared_ptr<const Model>();
    if (name == "local") {
        const QString which = usualLocalModel();
        if (which.isEmpty())
            return Error{Tr::tr("No local model is downloaded yet. Get one with “querent model pull”.")};
        return models::localModel(which);
    }
    const QString provider = name.section(':', 0, 0);
    const QString id = name.section(':', 1);
    if (id.isEmpty()) {
        return Error{
            Tr::tr("“%1” is not a model that Querent can use. Give “none”, “local”, “local:FILE.gguf”, "
                   "or a service and a model, as in “openai:ID”.")
                .arg(name)};
    }
    if (provider == "local")
        return models::localModel(id);
    const auto service = modelServiceNamed(provider);
    return service ? models::hostedModel(**service, id) : service.error();
}

QStringList storedModelNames(const ModelSettings& settings, ModelJob job)
{
    const bool ownChoice = job == ModelJob::Prose && !settings.proseModel.isEmpty();
    const QString first = ownChoice ? settings.proseModel : settings.sqlModel;
    if (first == "none")
        return {};
    QStringList names = settings.fallbacks;
    if (!first.isEmpty())
        names.prepend(first);
    else if (const QString local = usualLocalModel(); !local.isEmpty())
        names.prepend("local:" + local);
    names.removeAll("none");
    names.removeDuplicates();
    return names;
}

Result<ModelChain> modelsFor(const QString& choice, ModelJob job)
{
    if (choice.isEmpty())
        return storedModels(job);
    ModelChain chain;
    for (const QString& name : choice.split(',')) {
        const auto model = modelNamed(name.trimmed());
        if (!model)
            return model.error();
        if (*model)
            chain.push_back(*model);
    }
    return chain;
}

Status chooseModels(const QString& choice, ModelJob job)
{
    QStringList names;
    for (const QString& given : choice.split(',')) {
        const auto name = nameToStore(given.trimmed());
        if (!name)
            return name.error();
        names << *name;
    }
    const QString first = names.takeFirst();
    if (job == ModelJob::Prose && !names.isEmpty())
        return Error{Tr::tr("Prose has one model of its own, and shares the fallbacks of SQL.")};
    names.removeAll(QString());
    return changeModelSettings([&](ModelSettings& settings) {
        (job == ModelJob::Sql ? settings.sqlModel : settings.proseModel) = first;
        if (job == ModelJob::Sql)
            settings.fallbacks = names;
    });
}

} // namespace querent
