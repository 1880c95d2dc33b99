#include "widgets/models/model_parts.h"

#include "engine/core/tr.h"
#include "engine/models/model_check.h"

#include <QMenu>

namespace querent {
namespace {

struct ModelVerdict {
    QString text;
    ui::Banner::Tone tone;
};

ModelVerdict verdictOn(const QStringList& names, const std::stop_token& stop)
{
    bool allWell = true;
    QStringList lines;
    for (const QString& name : names) {
        const auto model = modelNamed(name);
        const ModelCheck check =
            model ? checkModel(**model, stop)
                  : ModelCheck{.failure = ModelFailure{ModelFailure::Kind::NotSetUp, model.error().message}};
        allWell = allWell && !check.failure;
        lines << Tr::tr("%1: %2").arg(name, check.summary());
    }
    return {lines.join('\n'), allWell ? ui::Banner::Tone::Note : ui::Banner::Tone::Problem};
}

} // namespace

QPushButton* useButton(const std::function<void(ModelUse)>& use)
{
    QPushButton* button = ui::button(Tr::tr("Use"));
    button->setMinimumWidth(84);
    auto* menu = new QMenu(button);
    menu->addAction(Tr::tr("To write SQL"), [use] { use(ModelUse::Sql); });
    menu->addAction(Tr::tr("To reword summaries"), [use] { use(ModelUse::Prose); });
    menu->addAction(Tr::tr("As a fallback"), [use] { use(ModelUse::Fallback); });
    button->setMenu(menu);
    return button;
}

void fillModelCard(QFrame* card, const QString& title, const QString& explanation, QLayout* body)
{
    ui::setKind(card, "card");
    card->setLayout(
        ui::column({ui::label(title, "title"), ui::paragraph(explanation, "muted"), 10, body, ui::Stretch{}},
                   4, {20, 16, 20, 16}));
}

void testModels(const QStringList& names, Job& job, ui::Banner* banner)
{
    banner->say(Tr::tr("Testing…"), ui::Banner::Tone::Note);
    job.start([names](const Job::Run& run) { return verdictOn(names, run.stop); },
              [banner](const ModelVerdict& verdict) { banner->say(verdict.text, verdict.tone); });
}

} // namespace querent
