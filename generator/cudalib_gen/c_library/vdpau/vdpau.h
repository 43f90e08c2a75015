#pragma once
typedef unsigned int VdpDevice, VdpOutputSurface, VdpVideoSurface;
typedef int VdpGetProcAddress(VdpDevice, unsigned int, void**);
