#pragma once

#include "engine/forms/NewTensor.h"

#include <QWidget>

namespace td {

// The fields that one recipe asks for. What was typed in a field is kept for the next recipe that has it.
class RecipeFields : public QWidget {
    Q_OBJECT

public:
    explicit RecipeFields(QWidget* parent = nullptr);

    void showRecipe(const forms::Recipe& recipe);
    // For the fields that name a variable.
    void offerVariables(const std::vector<VariableSummary>& variables);

    const std::map<std::string, std::string>& typed() const { return typed_; }

signals:
    void edited();

private:
    // Its object name is the field's key.
    QWidget* makeEditor(const forms::RecipeField& field);
    QStringList choicesFor(const forms::RecipeField& field) const;
    void note(const std::string& key, const QString& text);

    std::map<std::string, std::string> typed_;
    std::vector<VariableSummary> variables_;
    const forms::Recipe* recipe_ = nullptr;
};

} // namespace td
