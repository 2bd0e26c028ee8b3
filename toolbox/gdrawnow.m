function gdrawnow()
%GDRAWNOW  Shows what GPLOT, GIMAGE, GSURF and GSCATTER3 have drawn.
drawnow;
end
