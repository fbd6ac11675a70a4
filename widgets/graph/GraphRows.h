#pragma once

#include "engine/forms/GraphCode.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace td {

// A row of fields for each placeholder and each step of a graph. A field's object name is its name in an Error of
// writeGraphCode.
class GraphRows : public QWidget {
    Q_OBJECT

public:
    explicit GraphRows(QWidget* parent = nullptr);

    // Without its dtype and its result's name.
    const forms::GraphOrder& order() const { return order_; }

signals:
    void edited();

private:
    void rebuild();
    void addInputRow(QGridLayout& grid, std::size_t index);
    void addStepRow(QGridLayout& grid, std::size_t index);
    QWidget* textField(std::string& text, const QString& name, const QString& caption);
    QComboBox* operandField(std::string& text, const QString& name, const QString& caption);
    QWidget* changeButton(const QString& text, const QString& name, const std::function<void()>& change);
    // Lets each step choose from what stands above it.
    void offerOperands();
    std::string unusedName(std::string_view letters) const;

    forms::GraphOrder order_;
    QWidget* content_ = nullptr;
};

} // namespace td
