function M = ntsc_matrix()
%NTSC_MATRIX  From YIQ to RGB.
M = [1, 0.956, 0.621; 1, -0.272, -0.647; 1, -1.106, 1.703];
end
