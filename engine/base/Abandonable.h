#pragma once

#include <functional>

namespace td {

// For library code that cannot look at Stop. Runs `work` on a thread of its own and waits for it, passing on what it
// throws. At Stop it throws Stopped at once and leaves the work to finish unseen, so `work` must own all that it uses.
void runAbandonably(std::function<void()> work);

} // namespace td
