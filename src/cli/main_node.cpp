// The commands that need no graphics, as WebAssembly under Node.
#include "cli/host.h"

int main(int argc, char** argv) {
    return pinwheel::run_command_line(argc, argv, {});
}
