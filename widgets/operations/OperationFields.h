#pragma once

#include "engine/forms/operations/Draft.h"

#include <QWidget>

namespace td {

// The fields of one operation, between two that stay. They flow on to more lines where there is too little room.
// A field's object name is "field-" and its parameter's name.
class OperationFields : public QWidget {
    Q_OBJECT

public:
    OperationFields(QWidget* first, QWidget* last);

    // Shows the draft's texts in the fields that are not among `typed`, and marks the field at fault.
    void present(const forms::Spelling& spelling, const forms::OperationDraft& draft,
                 const std::map<std::string, std::string>& typed);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {200, height()}; }

signals:
    void edited(const std::string& field, const std::string& text);
    void entered();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild(const forms::Spelling& spelling);
    QWidget* makeEditor(const forms::FormField& field);
    void flow();

    QWidget* first_;
    QWidget* last_;
    const forms::Spelling* spelling_ = nullptr;
    std::vector<QWidget*> editors_; // each inside the widget that has its caption
};

} // namespace td
