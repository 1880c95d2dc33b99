#include "widgets/question/model_button.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/session/session.h"

#include <QMenu>

namespace querent {

ModelButton::ModelButton(Session& session)
{
    constexpr int widestName = 170;
    Conversation& conversation = session.conversation;
    ui::named(this, "modelMenu", tr("Model"));
    ui::setKind(this, "quiet");
    setFocusPolicy(Qt::TabFocus);
    setIcon(ui::icon("spark"));
    setMenu(new QMenu(this));
    QAction* instead = menu()->addAction(tr("Ask the model instead"), QKeySequence(tr("Ctrl+M")), this,
                                         [&conversation] { conversation.askModel(false); });
    QAction* harder = menu()->addAction(tr("Think harder"), QKeySequence(tr("Ctrl+Shift+M")), this,
                                        [&conversation] { conversation.askModel(true); });
    instead->setObjectName("askModel");
    menu()->addSeparator();
    menu()->addAction(tr("Models…"), this, &ModelButton::modelsWanted);
    QAction* privacy = menu()->addAction(tr("What a model may see…"), this, &ModelButton::privacyWanted);

    const auto showState = [this, &session, instead, harder, privacy] {
        const std::optional<ModelTraits>& model = session.conversation.model();
        const Turn* turn = session.conversation.current();
        harder->setEnabled(model && turn && turn->request.kind == Request::Kind::Question);
        instead->setEnabled(harder->isEnabled() && turn->answer.writer != Answer::Writer::Model);
        privacy->setEnabled(session.data.dataset() != nullptr);
        setText(' '
                + (!model ? tr("No model")
                   : model->local
                       ? tr("Local model")
                       : ui::literal(fontMetrics().elidedText(model->name, Qt::ElideMiddle, widestName))));
        setToolTip(
            plainTip(model ? tr("%1 takes the questions that Querent cannot answer itself.").arg(model->name)
                           : tr("Querent answers by itself, and nothing is sent to a model.")));
    };
    connect(&conversation, &Conversation::optionsChanged, this, showState);
    ui::follow(&conversation, &Conversation::currentChanged, this, showState);
}

} // namespace querent
