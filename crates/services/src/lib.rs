//! Gathers the crates that define the functions of `fv_hosted.h` and `fv_factor.h` into one static library.
//! `fauve-archive` builds and embeds it. fauve itself links none of this.

use fauve_abi as _;
use fauve_data as _;
use fauve_fourier as _;
use fauve_linalg as _;
use fauve_plot as _;
