#pragma once

#include "engine/answer/chart_options.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace querent {

/// The fields of a chart choice. Only those that bear on its type are shown.
class ChartForm : public QWidget {
    Q_OBJECT

public:
    ChartForm(ChartOptions options, const ChartChoice& choice);

    void reset();

signals:
    void chosen(const querent::ChartChoice& choice);

private:
    QWidget* makeMeasureList();
    void fillTypes();
    void connectFields();
    void showChoice();
    void choose(const ChartChoice& choice);

    ChartChoice withType(ChartType type) const;
    /// A column that had another part in the chart trades places with the one that it replaces.
    ChartChoice withColumn(QString ChartChoice::*part, const QString& column) const;
    ChartChoice withMeasure(const QString& measure, bool shown) const;
    /// The bottom axis holds a measure, not a category.
    bool runsAlongMeasure() const;

    ChartOptions m_options;
    ChartChoice m_choice;
    QComboBox* m_type;
    QComboBox* m_x;
    QButtonGroup* m_measures;
    QWidget* m_y;
    QComboBox* m_series;
    QCheckBox* m_stacked;
    QComboBox* m_order;
    QLineEdit* m_title;
    QFormLayout* m_form;
};

} // namespace querent
