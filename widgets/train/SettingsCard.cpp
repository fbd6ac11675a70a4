#include "widgets/train/SettingsCard.h"

#include "widgets/common/Layouts.h"
#include "widgets/common/Wording.h"
#include "widgets/train/DataChooser.h"
#include "widgets/train/SettingsForm.h"

#include <QComboBox>

namespace td {

SettingsCard::SettingsCard(WorkspaceLink& link)
    : lockable_(new QWidget), experiment_(new QComboBox), data_(new DataChooser(link)), speed_(new QComboBox),
      showCode_(plainButton(tr("Show the code"), "showCode")) {
    setFixedWidth(224);
    experiment_->setObjectName("experiment");
    experiment_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* fields = flushLayout<QVBoxLayout>(lockable_, 7);
    fields->addWidget(labelledField(tr("Experiment"), experiment_));
    fields->addWidget(data_);
    for (const Experiment& experiment : experiments()) {
        experiment_->addItem(worded(experiment.title));
        forms_.push_back(new SettingsForm(experiment));
        fields->addWidget(forms_.back());
        connect(forms_.back(), &SettingsForm::edited, this, &SettingsCard::edited);
    }
    fields->addStretch();

    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->addItems({tr("Watchable"), tr("Full speed")});
    auto* speedRow = new QHBoxLayout;
    speedRow->addWidget(captionLabel(tr("Speed")));
    speedRow->addWidget(speed_, 1);
    body()->setSpacing(6);
    body()->addWidget(scrolling(lockable_), 1);
    body()->addLayout(speedRow);
    body()->addWidget(showCode_);
    showChosen();

    connect(experiment_, &QComboBox::currentIndexChanged, this, &SettingsCard::showChosen);
    connect(speed_, &QComboBox::currentIndexChanged, this, &SettingsCard::speedChanged);
    connect(showCode_, &QPushButton::clicked, this, &SettingsCard::codeRequested);
    connect(data_, &DataChooser::failed, this, &SettingsCard::dataFailed);
}

std::size_t SettingsCard::chosen() const {
    return static_cast<std::size_t>(experiment_->currentIndex());
}

void SettingsCard::choose(std::size_t index) {
    experiment_->setCurrentIndex(static_cast<int>(index));
}

bool SettingsCard::isWatchable() const {
    return speed_->currentIndex() == 0;
}

void SettingsCard::showChosen() {
    for (SettingsForm* other : forms_) {
        other->setVisible(other == &form());
    }
    data_->setUsesDigits(experiments()[chosen()].usesDigits);
    emit experimentChanged();
}

} // namespace td
