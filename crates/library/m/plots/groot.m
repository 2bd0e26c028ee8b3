function h = groot
%GROOT  The root of all graphics objects, which holds defaults such as DefaultAxesFontSize.
__gives_handles__();
h = 0;
end
