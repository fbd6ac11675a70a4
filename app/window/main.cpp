#include "app/window/Launch.h"

int main(int argc, char** argv) {
    return td::launchWindow(argc, argv);
}
