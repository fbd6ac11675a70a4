#include "widgets/code/FormCode.h"

#include "engine/base/TextPieces.h"
#include "engine/forms/FormLanguage.h"
#include "widgets/controls/Wording.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {

QString shownFormCode(const WorkspaceLink& link, const std::string& python) {
    constexpr std::size_t mostBytesShown = 6000;
    const forms::ShownCode shown = forms::inLanguage(python, link.language(), link.variables());
    return (shown.whyPython.empty() ? "" : "# " + worded(shown.whyPython) + '\n') +
           QString::fromStdString(shortened(shown.code, mostBytesShown));
}

QString firstLineFor(const WorkspaceLink& link) {
    return link.language() == CodeLanguage::CSharp ? "var a = torch.rand(3, 4);"
           : link.dialect() == Dialect::Torch      ? "a = torch.rand(3, 4)"
                                                   : "a = tf.random.uniform([3, 4])";
}

} // namespace td
