#include "device/fv_device.h"

int main(int argc, char **argv) { return fv_main(argc, argv, fv_device_print_all); }
