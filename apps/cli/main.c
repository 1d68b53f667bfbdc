#include "cli/terminal.h"

int main(int argc, char **argv) {
    return terminal_main(argc, argv, NULL);
}
