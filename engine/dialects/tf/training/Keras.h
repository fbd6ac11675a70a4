#pragma once

#include "engine/dialects/tf/core/Operation.h"

// The parts of tf.keras that hand-written training loops use.
namespace td::tf {

void addLosses(Catalog& catalog);
void defineLosses(ModuleBuilder& module);
void defineKerasInitializers(ModuleBuilder& module);
void defineKerasDatasets(ModuleBuilder& module);
void defineKerasUtilities(ModuleBuilder& module);

} // namespace td::tf
