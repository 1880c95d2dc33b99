#pragma once

#include "widgets/board/open_board.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace querent {

class OpenData;
namespace ui {
class Banner;
}

/// Pinned answers. The board is answered anew each time that the page is shown.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    BoardPage(Workspace& workspace, const OpenData& data);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTools();
    QPushButton* makeRefreshButton();
    QPushButton* makeShareButton();
    QPushButton* makeMoreButton();
    void refresh(const QString& name, const QStringList& sources = {});
    void chooseOtherFiles();
    void askForNewName();
    void confirmRemoval();
    void showBoard();

    Workspace& m_workspace;
    const OpenData& m_data;
    OpenBoard m_board;
    QComboBox* m_names;
    QLabel* m_subtitle;
    ui::Banner* m_message;
    QWidget* m_tools;
    QStackedWidget* m_body;
};

} // namespace querent
