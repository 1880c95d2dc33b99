#pragma once

#include "engine/workspace/trace_text.h"

#include <QTextEdit>

namespace querent {

/// Parts of a trace as text that can be selected. None of it is read as markup.
class SectionView : public QTextEdit {
public:
    SectionView();

    void showSections(const TraceSections& sections);
};

} // namespace querent
