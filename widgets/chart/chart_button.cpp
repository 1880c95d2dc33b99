#include "widgets/chart/chart_button.h"

#include "engine/export/answer_document.h"
#include "widgets/chart/chart_form.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

namespace querent {

ChartButton::ChartButton() : QPushButton(ui::icon("chart"), tr("Chart"))
{
    ui::named(this, "editChart", tr("Change the chart"));
    ui::setKind(this, "quiet");
    connect(this, &QPushButton::clicked, this, &ChartButton::prepareForm);
}

void ChartButton::setAnswer(const Answer& answer)
{
    if (answer.table != m_answer.table) {
        m_job.abandon();
        if (m_popup)
            m_popup->close();
    }
    m_answer = answer;
    setEnabled(answer.table != nullptr);
}

void ChartButton::prepareForm()
{
    m_job.start(
        [answer = m_answer](const Job::Run&) {
            return chartOptionsFor({*answer.table, answer.meaning});
        },
        [this](const ChartOptions& options) { openForm(options); });
}

void ChartButton::openForm(const ChartOptions& options)
{
    constexpr int formWidth = 300;
    auto* form = new ChartForm(options, m_answer.chart);
    form->setFixedWidth(formWidth);
    auto* objection = ui::named(new ui::Banner, "chartObjection");
    objection->setFixedWidth(formWidth);
    QPushButton* reset = ui::named(ui::button(tr("Reset"), "quiet"), "resetChart");
    m_popup =
        ui::panel("card", ui::column({form, objection, ui::row({ui::Stretch(), reset})}, 8, {14, 14, 14, 8}));
    m_popup->layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_popup->setParent(this, Qt::Popup);
    m_popup->setStyleSheet(R"(QFrame[kind="card"] { border-color: palette(dark); border-radius: 0; })");
    m_popup->setAttribute(Qt::WA_DeleteOnClose);
    m_popup->setAttribute(Qt::WA_NoMouseReplay);

    connect(reset, &QPushButton::clicked, form, &ChartForm::reset);
    connect(
        form, &ChartForm::chosen, this, [this, objection = QPointer(objection)](const ChartChoice& choice) {
            m_job.start([answer = m_answer, choice](const Job::Run&) { return withChart(answer, choice); },
                        [this, objection](const Result<Answer>& charted) {
                            if (objection)
                                objection->say(charted ? QString() : charted.error().message,
                                               ui::Banner::Tone::Caution);
                            if (charted)
                                emit changed(m_answer = *charted);
                        });
        });
    const QRect room(window()->mapToGlobal(QPoint()), window()->size());
    const QPoint below = mapToGlobal(QPoint(0, height() + 4));
    const QSize size = m_popup->sizeHint();
    m_popup->move(std::min(below.x(), room.right() - size.width() - 8),
                  std::min(below.y(), room.bottom() - size.height()));
    m_popup->show();
    form->setFocus();
}

} // namespace querent
