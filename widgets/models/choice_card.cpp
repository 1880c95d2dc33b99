#include "widgets/models/choice_card.h"

#include "engine/models/local/offered_models.h"
#include "engine/models/model_chain.h"

#include <QComboBox>
#include <QFormLayout>

namespace querent {
namespace {

QComboBox* modelBox(const char* name)
{
    QComboBox* box = ui::named(new QComboBox, name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(44);
    return box;
}

/// The downloaded models, and those that the settings name.
QStringList modelsAtHand(const ModelSettings& settings)
{
    QStringList names;
    for (const OfferedModel& model : offeredModels()) {
        if (isDownloaded(model.file))
            names << "local:" + model.name;
    }
    names << settings.sqlModel << settings.proseModel << settings.fallbacks;
    names.removeIf([](const QString& name) { return name.isEmpty() || name == "none"; });
    names.removeDuplicates();
    return names;
}

void offerModels(QComboBox* box, const QString& byDefault, const QString& none, const QStringList& names,
                 const QString& current)
{
    box->clear();
    box->addItem(byDefault, "");
    box->addItem(none, "none");
    for (const QString& name : names)
        box->addItem(name, name);
    box->setCurrentIndex(std::max(0, box->findData(current)));
}

} // namespace

ChoiceCard::ChoiceCard()
    : m_sql(modelBox("sqlModel")), m_prose(modelBox("proseModel")),
      m_fallbacks(ui::named(new QWidget, "fallbacks")), m_whatLeaves(ui::named(ui::badge(), "whatLeaves")),
      m_test(ui::named(ui::button(tr("Test")), "testChosenModels")),
      m_message(ui::named(new ui::Banner, "choiceMessage"))
{
    m_fallbacks->setLayout(ui::column({}, 2));
    QFormLayout* fields = ui::form({{tr("Writes SQL"), m_sql},
                                    {tr("Rewords summaries"), m_prose},
                                    {tr("If it fails, try"), m_fallbacks}});
    QBoxLayout* status = ui::column({ui::row({m_whatLeaves, m_test}, 12), ui::Stretch{}});
    m_whatLeaves->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    fillModelCard(this, tr("In use"),
                  tr("Querent answers common questions without a model. A model gets only the rest."),
                  ui::column({ui::row({fields, ui::Stretch{}, status}), m_message}, 10));
    connect(m_sql, &QComboBox::activated, this,
            [this] { use(m_sql->currentData().toString(), ModelUse::Sql); });
    connect(m_prose, &QComboBox::activated, this,
            [this] { use(m_prose->currentData().toString(), ModelUse::Prose); });
    connect(m_test, &QPushButton::clicked, this, [this] { testModels(modelsInUse(), m_testing, m_message); });
    refresh();
}

void ChoiceCard::use(const QString& model, ModelUse use)
{
    change([&](ModelSettings& settings) {
        if (use == ModelUse::Sql)
            settings.sqlModel = model;
        else if (use == ModelUse::Prose)
            settings.proseModel = model;
        else if (!settings.fallbacks.contains(model))
            settings.fallbacks << model;
    });
}

void ChoiceCard::change(const std::function<void(ModelSettings&)>& edit)
{
    const Status saved = changeModelSettings(edit);
    refresh();
    if (saved)
        emit changed();
    else
        m_message->say(saved.error().message);
}

void ChoiceCard::refresh()
{
    const auto settings = loadModelSettings();
    m_settings = settings ? *settings : ModelSettings();
    m_testing.abandon();
    m_message->say(settings ? QString() : settings.error().message);
    const QStringList names = modelsAtHand(m_settings);
    const QString automatic = storedModelNames({}, ModelJob::Sql).value(0);
    offerModels(m_sql,
                automatic.isEmpty() ? tr("The local model, once one is downloaded")
                                    : tr("Automatic (%1)").arg(automatic),
                tr("No model"), names, m_settings.sqlModel);
    offerModels(m_prose, tr("The model that writes SQL"), tr("No model"), names, m_settings.proseModel);
    showFallbacks();
    showWhatLeaves();
    m_test->setEnabled(!modelsInUse().isEmpty());
}

void ChoiceCard::showFallbacks()
{
    QLayout* list = m_fallbacks->layout();
    ui::clear(list);
    if (m_settings.fallbacks.isEmpty())
        list->addWidget(ui::label(tr("Nothing else. To add a model, choose Use beside it."), "muted"));
    for (const QString& name : std::as_const(m_settings.fallbacks)) {
        QPushButton* sooner =
            ui::named(ui::button(tr("Try first"), "quiet"), "tryFirst", tr("Try %1 first").arg(name));
        QPushButton* remove = ui::iconButton("close", tr("Remove %1").arg(name));
        remove->setObjectName("removeFallback");
        list->addWidget(ui::panel("", ui::row({ui::label(name), ui::Stretch{}, sooner, remove})));
        sooner->setVisible(name != m_settings.fallbacks.first());
        connect(sooner, &QPushButton::clicked, this, [this, name] {
            change([&](ModelSettings& settings) {
                settings.fallbacks.removeAll(name);
                settings.fallbacks.prepend(name);
            });
        });
        connect(remove, &QPushButton::clicked, this, [this, name] {
            change([&](ModelSettings& settings) { settings.fallbacks.removeAll(name); });
        });
    }
}

void ChoiceCard::showWhatLeaves()
{
    const auto isLocal = [](const QString& name) { return name.section(':', 0, 0) == "local"; };
    if (std::ranges::all_of(modelsInUse(), isLocal))
        ui::setBadge(m_whatLeaves, tr("Questions stay on this computer"), ui::Tint::Good);
    else
        ui::setBadge(m_whatLeaves, tr("Questions can go to a hosted service"), ui::Tint::Caution);
}

QStringList ChoiceCard::modelsInUse() const
{
    QStringList names =
        storedModelNames(m_settings, ModelJob::Sql) + storedModelNames(m_settings, ModelJob::Prose);
    names.removeDuplicates();
    return names;
}

} // namespace querent
