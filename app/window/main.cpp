#include "app/window/Launch.h"
#include "engine/base/Platform.h"

int main(int argc, char** argv) {
    return td::platform::leave(td::launchWindow(argc, argv));
}
