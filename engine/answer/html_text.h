#pragma once

#include "engine/answer/chart_spec.h"

/// Pieces of HTML made from plain text, which stays text. Each is empty where it would hold nothing.
namespace querent::html {

QString element(const char* tag, const QString& text, const char* styleClass = nullptr);
QString list(const QStringList& items);
QString table(const std::vector<ChartColumn>& columns);
/// The image is held in the page itself.
QString image(const char* mimeType, const QByteArray& bytes, const QString& description, int width);

} // namespace querent::html
