#pragma once

#include "widgets/common/banner.h"
#include "widgets/common/job.h"
#include "widgets/common/parts.h"

#include <functional>

/// What the cards of the models page share.
namespace querent {

enum class ModelUse { Sql, Prose, Fallback };

/// A button whose menu asks what a model is to be used for.
QPushButton* useButton(const std::function<void(ModelUse)>& use);

void fillModelCard(QFrame* card, const QString& title, const QString& explanation, QLayout* body);

/// Tests each of the named models in the job, and says how it went in the banner.
void testModels(const QStringList& names, Job& job, ui::Banner* banner);

} // namespace querent
