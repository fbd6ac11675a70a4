#include "engine/nn/Defining.h"

namespace td::nn {

const ops::OperationList& operations() {
    static const ops::OperationList everything = [] {
        ops::OperationList list;
        for (const Declarations file : {layerDeclarations(), normalizationDeclarations(), activationDeclarations(),
                                        cellLossDeclarations(), classLossDeclarations()}) {
            for (const Operation& operation : file) {
                list.push_back(&operation);
            }
        }
        return list;
    }();
    return everything;
}

} // namespace td::nn
