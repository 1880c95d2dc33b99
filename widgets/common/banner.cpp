#include "widgets/common/banner.h"

#include "engine/core/tr.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

namespace querent::ui {

Banner::Banner() : m_icon(picture({})), m_text(paragraph())
{
    setLayout(row({m_icon, m_text}, 9, {12, 8, 10, 8}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

Banner* Banner::dismissible()
{
    QPushButton* close = iconButton("close", Tr::tr("Dismiss"));
    connect(close, &QPushButton::clicked, this, [this] { say({}); });
    layout()->addWidget(close);
    return this;
}

void Banner::say(const QString& text, Tone tone)
{
    const auto dress = [this](const char* kind, const QIcon& sign) {
        setKind(this, kind);
        m_icon->setPixmap(sign.pixmap(16));
    };
    switch (tone) {
    case Tone::Note: dress("note", icon("info", colours().accent)); break;
    case Tone::Caution: dress("caution", icon("info", colours().caution)); break;
    case Tone::Problem: dress("problem", icon("warning", colours().danger)); break;
    }
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

QString Banner::text() const
{
    return m_text->text();
}

} // namespace querent::ui
